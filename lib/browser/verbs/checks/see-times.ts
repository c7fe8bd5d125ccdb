import { namesAccount } from "../phrases/account-words";
import { refused, type Understood, understood, wordThen } from "../phrases/grammar";
import { readWithClause } from "../phrases/read-clause";
import type { WithTarget } from "../phrases/read-parts";
import type { Verb } from "../verb";

type WithTimes = WithTarget & { times: number };

const numberWords = (
  "zero,one,two,three,four,five,six,seven,eight,nine,ten," +
  "eleven,twelve,thirteen,fourteen,fifteen,sixteen,seventeen,eighteen,nineteen,twenty"
).split(",");
const clause = new RegExp(`(?:exactly |only |just )?(?:(once|twice)|(\\d+|${numberWords.join("|")}) times?)`);
/** Each one is scrolled to and looked at. */
const mostTimes = 100;

export const seeTimes: Verb<"see-times", WithTimes> = {
  name: "see-times",
  guide: null,
  extras: [
    { word: "… times", meaning: "Checks that the words show just so often.", example: 'See "Free table" 3 times' },
  ],
  grammar: {
    form: wordThen(/see/, "see", readTimes),
    spellings: ["See"],
    rewordings: {
      close: [
        [/^see (.+) (?:0|zero|no) times(.*)/i, "Do not see $1$2"],
        [/^(?:count|there are) (\w+) (["“].+)/i, "See $2 $1 times"],
      ],
    },
  },
  write: ({ target, times }) => `See ${target.words} ${["once", "twice"][times - 1] ?? `${times} times`}`,
  role: "checks",
  isSafeOnLiveSite: true,
  needsAccount: namesAccount,
  wordsToFind: ({ target }) => target.words,
  replaceTyped: null,
  run: ({ times }, { watch, aim, seeCount }) => seeCount(watch, aim("target"), times),
};

function readTimes(rest: string): Understood<WithTimes> | null {
  const read = readWithClause(rest, clause);
  if (!read) return null;
  const [, often = "", amount = ""] = read.found.map((each) => each?.toLowerCase());
  const times = ["once", "twice"].indexOf(often) + 1 || Number(amount) || Math.max(0, numberWords.indexOf(amount));
  if (times === 0) return refused("To check that words are not there, use Do not see.");
  if (times > mostTimes) return refused(`A step can count up to ${mostTimes}.`);
  if (read.target.readings[0].nth) return refused("A count takes in all of them, so leave out which one you mean.");
  return understood({ target: read.target, times });
}
