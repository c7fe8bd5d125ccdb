import { quoted } from "../../../wording/count";
import { done, red } from "../../steps/outcome";
import { isAccountWords } from "../phrases/account-words";
import { readWordsIn, seeOrNot, type WithWordsWanted, writeWordsIn } from "../phrases/words-in";
import type { Verb } from "../verb";

export const seeInClipboard: Verb<"see-in-clipboard", WithWordsWanted> = {
  name: "see-in-clipboard",
  guide: null,
  extras: [
    {
      word: "in what was copied",
      meaning: "Reads what the page last copied, ready to paste.",
      example: 'See "/invite/" in what was copied',
    },
  ],
  grammar: {
    form: seeOrNot((rest, isWanted) => readWordsIn(rest, /in what was copied/, isWanted)),
    spellings: ["See"],
    rewordings: {
      close: [[/^(?:check that )?the clipboard (?:has|holds|contains) (.+)/i, "See $1 in what was copied"]],
    },
  },
  write: (step) => writeWordsIn(step, "in what was copied"),
  role: "checks",
  isSafeOnLiveSite: false,
  needsAccount: ({ text }) => isAccountWords(text),
  wordsToFind: null,
  replaceTyped: null,
  run: ({ text, isWanted }, { watch, valueFor, whenCalm, wordFinder }) =>
    whenCalm(watch, async (calm) => {
      const { copied } = watch.handedOver;
      const isThere = copied !== null && wordFinder(valueFor(text))(copied).length > 0;
      if (isThere && isWanted) return done();
      if (calm !== "still") return null;
      if (copied === null) return red("The page did not copy anything.");
      return isThere === isWanted ? done() : red(`The page copied ${quoted(copied)}.`);
    }),
};
