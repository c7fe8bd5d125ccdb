import { checkThat, understood } from "../phrases/grammar";
import type { Verb } from "../verb";

export const checkFit: Verb<"check-fit", object> = {
  name: "check-fit",
  guide: {
    word: "Check that the page fits",
    meaning: "Checks that the page is no wider than the screen.",
    example: "Check that the page fits on a phone",
  },
  grammar: {
    form: checkThat(/the page fits/, (rest) =>
      /^the\s+page\s+fits(\s+the\s+screen)?$/i.test(rest) ? understood({}) : null,
    ),
    spellings: ["Check that"],
    rewordings: { close: [[/^(?:the page|it) fits(?: the screen)?$/i, "Check that the page fits"]] },
  },
  write: () => "Check that the page fits",
  role: "checks",
  isSafeOnLiveSite: true,
  needsAccount: () => false,
  wordsToFind: null,
  replaceTyped: null,
  run: (_, { watch, isTrusted, seeFit }) => seeFit(watch, isTrusted),
};
