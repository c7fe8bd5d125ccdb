import { refused, type Understood, understood, wordThen } from "../phrases/grammar";
import { namesAccountTwice, readTwoTargets, type WithTwoTargets } from "../phrases/read-parts";
import type { Verb } from "../verb";

export const drag: Verb<"drag", WithTwoTargets> = {
  name: "drag",
  guide: {
    word: "Drag",
    meaning: "Drags a thing to a part of the page, or to the place of some other thing.",
    example: 'Drag "Milk" to "Done"',
  },
  grammar: {
    form: wordThen(/drag(?:\s+and\s+drop(?=\s))?/, "drag", readDrag),
    spellings: ["Drag"],
    rewordings: { loose: [[/^(?:drag|move|drop) (.+) (?:to|on|onto|in|into|over) (.+)/i, "Drag $1 to $2"]] },
  },
  write: ({ target, other }) => `Drag ${target.words} to ${other.words}`,
  role: "acts",
  isSafeOnLiveSite: false,
  needsAccount: namesAccountTwice,
  wordsToFind: null,
  replaceTyped: null,
  run: (_, { watch, aim, dragTo }) => dragTo(watch, aim("target"), aim("other")),
};

function readDrag(rest: string): Understood<WithTwoTargets> {
  const both = readTwoTargets(rest, /to|onto|into/);
  return both ? understood(both) : refused("Say what to drag and where, like this: Drag “Milk” to “Done”.");
}
