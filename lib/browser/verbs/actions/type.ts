import { accountWordsIn, namesAccount } from "../phrases/account-words";
import { refused, type Understood, understood, wordThen } from "../phrases/grammar";
import { splitAtJoint, unnamed, type WithTextAndTarget } from "../phrases/read-parts";
import { readTarget } from "../phrases/read-target";
import { writeText } from "../phrases/write-target";
import type { Verb } from "../verb";

export const type: Verb<"type", WithTextAndTarget> = {
  name: "type",
  guide: { word: "Type", meaning: "Fills in a box, in place of what it held.", example: 'Type "soup" into "Search"' },
  grammar: {
    form: wordThen(/type/, "type", readTyping),
    spellings: ["Type"],
    rewordings: {
      close: [
        [/^(?:fill(?: in| out)?|set) (.+?) (?:with|to) (.+)/i, "Type $2 into $1"],
        [/^(?:enter|write|put|input|fill in|type in|type) (.+) (?:into|in to) (.+)/i, "Type $1 into $2"],
        [/^(?:enter|write|put|input|fill in|type in|type) (.+) (?:in|as|for) (.+)/i, "Type $1 into $2"],
        [/^search for (.+)/i, "Type $1 into Search"],
      ],
    },
  },
  write: ({ text, target }) => `Type ${writeText(text)} into ${target.words}`,
  role: "acts",
  isSafeOnLiveSite: false,
  needsAccount: namesAccount,
  wordsToFind: null,
  replaceTyped: ({ text }, replace) => ({ text: replace(text) }),
  async run({ text }, { watch, aim, locate, typeInto, valueFor }) {
    const found = await locate(watch, "type", aim("target"));
    return found.ok ? typeInto(watch, found, valueFor(text)) : found;
  },
};

function readTyping(rest: string): Understood<WithTextAndTarget> {
  const halves = splitAtJoint(rest, "into");
  if (!halves) return refused("Say what to type and where, like this: Type “soup” into “Search”.");
  const target = readTarget(halves.where);
  // What is typed is kept to the letter: a step may be there to try spaces or capitals.
  return target ? understood({ text: accountWordsIn(halves.text) ?? halves.text, target }) : unnamed;
}
