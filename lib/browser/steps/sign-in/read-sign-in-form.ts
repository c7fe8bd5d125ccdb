import { isOfKind } from "../find/find-controls";
import { holds, lineage, type PageElement, type PageSurvey } from "../survey";

/** `way` is a link or button that says it leads to signing in. */
export type Form = {
  ok: true;
  survey: PageSurvey;
  user?: PageElement;
  password?: PageElement;
  button?: PageElement;
  way?: PageElement;
};

const signInWords = /\b(sign|log) ?-?(in|on)\b(?! with)/i;

export function readSignInForm(survey: PageSurvey): Form {
  const shown = survey.parts.filter(({ hidden, use }) => use && !hidden);
  const isNamed = ({ names }: PageElement, words: RegExp) => names.some((name) => words.test(name));
  const near = (part: PageElement) => {
    const form = lineage(survey, part.id).find(({ tag }) => tag === "form");
    return shown.filter(({ id }) => !form || holds(form, id));
  };
  const isForSigningUp = (part: PageElement) => {
    const buttons = near(part).filter(({ kind }) => kind === "button");
    return (
      !buttons.some((button) => isNamed(button, signInWords)) &&
      buttons.some((button) => isNamed(button, /sign ?up|register|create|change|join/i))
    );
  };
  const password = shown.find((part) => part.detail === "password" && !isForSigningUp(part));
  const boxes = (password ? near(password) : shown).filter(
    ({ use, detail, id }) =>
      use === "type" && /^(text|email|tel)$/.test(detail) && id < (password?.id ?? Number.POSITIVE_INFINITY),
  );
  const user =
    boxes.findLast((box) => box.detail === "email" || isNamed(box, /user|e-?mail|login/i)) ??
    (password && boxes.at(-1));
  const last = password ?? user;
  const buttons = last ? near(last).filter((part) => isOfKind(part, "button") && part.id > last.id) : [];
  const button =
    buttons.find((each) => isNamed(each, signInWords)) ??
    buttons.find((each) => isNamed(each, /^(continue|next|submit|enter|go)\b/i));
  return {
    ok: true,
    survey,
    user,
    password,
    button,
    way: shown.find((part) => part.use === "click" && isNamed(part, signInWords)),
  };
}
