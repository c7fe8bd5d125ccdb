import { clickOn, open, press, typeInto } from "./act";
import { askPage } from "./ask-page";
import { isOfKind } from "./find-controls";
import { ready } from "./locate";
import { done, type Outcome, red } from "./outcome";
import { holds, lineage, type Part, type Survey } from "./survey";
import { type Account, arrive } from "./take-step";
import { whenCalm } from "./wait";
import type { Watch } from "./watch";

type Form = { ok: true; survey: Survey; user?: Part; password?: Part; button?: Part; way?: Part };

const signInWords = /\b(sign|log) ?-?(in|on)\b(?! with)/i;
const usualPaths = ["/", "/login", "/signin", "/sign-in", "/auth/login", "/accounts/login/"];

/** Looks for the form here, then behind a “Sign in” link, then at the usual paths. */
export async function fillSignInForm(watch: Watch, account: Account): Promise<Outcome> {
  for (const path of [null, ...usualPaths]) {
    if (path === null ? !watch.page.url().startsWith(watch.origin) : !(await arrive(watch, await open(watch, path))).ok)
      continue;
    let form = await findForm(watch, ({ password, way }) => Boolean(password ?? way));
    if (form.ok && !form.password && form.way && !(form.user && form.button === form.way)) {
      await useControl(watch, form, form.way);
      form = await findForm(watch, ({ password }) => Boolean(password));
    }
    if (!form.ok) return form;
    if (form.password || (form.user && form.button && (form.way || /log-?in|sign-?in/i.test(watch.page.url()))))
      return send(watch, form, account);
  }
  return red("We could not find where to sign in. You can give the steps for it in the settings of this project.");
}

async function send(watch: Watch, first: Form, account: Account): Promise<Outcome> {
  const typedName = first.user ? await useControl(watch, first, first.user, account.username) : done();
  if (!typedName.ok) return typedName;
  // Some forms ask for the name first, and for the password on the next screen.
  if (!first.password) await press(watch, "Enter");
  const form = await findForm(watch, ({ password }) => Boolean(password));
  if (!form.ok) return form;
  if (!form.password) return red("The app did not ask for the password of the test account.");
  const typed = await useControl(watch, form, form.password, account.password);
  const filled = typed.ok ? await findForm(watch, () => true) : typed;
  if (!filled.ok) return filled;
  const sent = await arrive(
    watch,
    filled.button ? await useControl(watch, filled, filled.button) : await press(watch, "Enter"),
  );
  const after = sent.ok ? await findForm(watch, ({ password }) => !password) : sent;
  if (!after.ok) return after;
  return after.password
    ? red("The app did not let the test account sign in.", { mark: { part: after.password.id, spans: [] } })
    : done();
}

async function useControl(watch: Watch, { survey }: Form, part: Part, text?: string): Promise<Outcome> {
  const found = await ready(watch, survey, { part: part.id, spans: [] }, part.names[0] ?? "Sign in");
  if (!found.ok) return found;
  return text === undefined ? clickOn(watch, found) : typeInto(watch, found, text);
}

function findForm(watch: Watch, isEnough: (form: Form) => boolean) {
  return whenCalm(watch, async (calm) => {
    const form = formIn(await askPage(watch.page, "survey"));
    return isEnough(form) || calm === "still" ? form : null;
  });
}

function formIn(survey: Survey): Form {
  const shown = survey.parts.filter(({ hidden, use }) => use && !hidden);
  const isNamed = ({ names }: Part, words: RegExp) => names.some((name) => words.test(name));
  const near = (part: Part) => {
    const form = lineage(survey, part.id).find(({ tag }) => tag === "form");
    return shown.filter(({ id }) => !form || holds(form, id));
  };
  const isForSigningUp = (part: Part) => {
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
