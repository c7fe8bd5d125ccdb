import { checkThat, understood } from "../phrases/grammar";
import type { Verb } from "../verb";

const form = /it has (not )?changed$/i;

export const checkChanged: Verb<"check-changed", { isWanted: boolean }> = {
  name: "check-changed",
  guide: {
    word: "Check that it has",
    meaning: "Checks that the part you noted has changed since then, or has not changed.",
    example: "Check that it has changed",
  },
  grammar: {
    form: checkThat(form, (rest) => {
      const found = form.exec(rest.replace(/\s+/g, " "));
      return found?.index === 0 ? understood({ isWanted: !found[1] }) : null;
    }),
    spellings: ["Check that"],
    rewordings: {
      close: [
        [/^(?:check that )?it (?:changes|changed|has changed|is different)$/i, "Check that it has changed"],
        [/^(?:check that )?it (?:is|stays) the same$/i, "Check that it has not changed"],
      ],
    },
  },
  write: ({ isWanted }) => `Check that it has ${isWanted ? "" : "not "}changed`,
  role: "checks",
  isSafeOnLiveSite: true,
  needsAccount: () => false,
  wordsToFind: null,
  replaceTyped: null,
  run: ({ isWanted }, { watch, seeChange }) => seeChange(watch, isWanted),
};
