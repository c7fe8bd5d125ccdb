import { understood, wordThen } from "../phrases/grammar";
import { startsWithName } from "../phrases/read-clause";
import { namesAccountTwice, readTwoTargets, type WithTwoTargets } from "../phrases/read-parts";
import type { Verb } from "../verb";

export const seeBefore: Verb<"see-before", WithTwoTargets> = {
  name: "see-before",
  guide: null,
  extras: [
    {
      word: "… before …",
      meaning: "Checks the order in which a person reads them.",
      example: 'See "Ada" before "Zed"',
    },
  ],
  grammar: {
    form: wordThen(/see/, "see", (rest) => {
      const both = startsWithName(rest) ? readTwoTargets(rest, /before(?= (?:the |["'`]))/) : null;
      return both && startsWithName(both.other.words) ? understood(both) : null;
    }),
    spellings: ["See"],
    rewordings: {
      close: [
        [/^(?:see |check that )?(.+?) (?:is |comes )?(?:before|above) (["“].+)/i, "See $1 before $2"],
        [/^(?:see |check that )?(.+?) (?:is |comes )?(?:after|below) (["“].+)/i, "See $2 before $1"],
      ],
    },
  },
  write: ({ target, other }) => `See ${target.words} before ${other.words}`,
  role: "checks",
  isSafeOnLiveSite: true,
  needsAccount: namesAccountTwice,
  wordsToFind: ({ target }) => target.words,
  replaceTyped: null,
  run: (_, { watch, aim, seeOrder }) => seeOrder(watch, aim("target"), aim("other")),
};
