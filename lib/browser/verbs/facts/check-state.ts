import { quoted } from "../../../wording/count";
import { done, red } from "../../steps/outcome";
import { namesAccount } from "../phrases/account-words";
import { checkThat, understood } from "../phrases/grammar";
import { cutsAt, type WithTarget } from "../phrases/read-parts";
import { readTarget } from "../phrases/read-target";
import type { Verb } from "../verb";

const states = ["ticked", "chosen", "disabled", "empty", "marked as wrong"] as const;
export type ControlState = (typeof states)[number];

type WithState = WithTarget & { state: ControlState; isWanted: boolean };

const clause = new RegExp(`is (not )?(${states.join("|")})$`);
const lead = "^(?:check that |see that |see )?(.+) is (not )?";

export const checkState: Verb<"check-state", WithState> = {
  name: "check-state",
  guide: {
    word: "Check that",
    meaning: "Checks that a thing is, or is not, ticked, chosen, disabled, empty or marked as wrong.",
    example: 'Check that "Pay" is disabled',
  },
  grammar: {
    form: checkThat(clause, (rest) => {
      const [cut] = cutsAt(rest, clause);
      const target = cut && readTarget(cut.before);
      const state = states.find((each) => each === cut?.found[2]?.toLowerCase());
      return target && state ? understood({ target, state, isWanted: !cut.found[1] }) : null;
    }),
    spellings: ["Check that"],
    rewordings: {
      close: [
        [new RegExp(`${lead}(${states.join("|")})$`, "i"), "Check that $1 is $2$3"],
        [new RegExp(`${lead}(?:checked|turned on)$`, "i"), "Check that $1 is $2ticked"],
        [new RegExp(`${lead}(?:selected|active|highlighted)$`, "i"), "Check that $1 is $2chosen"],
        [new RegExp(`${lead}(?:switched off|gr[ae]yed out)$`, "i"), "Check that $1 is $2disabled"],
        [/^(?:check that |see that |see )?(.+) is enabled$/i, "Check that $1 is not disabled"],
      ],
    },
  },
  write: ({ target, state, isWanted }) => `Check that ${target.words} is ${isWanted ? "" : "not "}${state}`,
  role: "checks",
  isSafeOnLiveSite: true,
  needsAccount: namesAccount,
  wordsToFind: null,
  replaceTyped: null,
  run: ({ state, isWanted }, { watch, aim, askPage, markOf, pointAt, whenSettled }) =>
    whenSettled(watch, async (survey) => {
      const use = state === "ticked" ? "tick" : state === "empty" ? "type" : "click";
      const found = await pointAt(watch, survey, aim("target"), use);
      if (!found.ok) return found;
      const mark = markOf(found.part.id);
      const isSo = await askPage(watch.page, "isInState", found.part.id, state);
      if (isSo === null) return red(`${quoted(found.name)} is not a thing that can be ${state}.`, { mark });
      return isSo === isWanted ? done(mark) : red(`${quoted(found.name)} is ${isSo ? "" : "not "}${state}.`, { mark });
    }),
};
