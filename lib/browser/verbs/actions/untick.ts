import { namesAccount } from "../phrases/account-words";
import { wordThen } from "../phrases/grammar";
import { readOneTarget, type WithTarget } from "../phrases/read-parts";
import type { Verb } from "../verb";

export const untick: Verb<"untick", WithTarget> = {
  name: "untick",
  guide: { word: "Untick", meaning: "Takes the tick out of a box.", example: 'Untick "Send me news"' },
  grammar: {
    form: wordThen(/untick/, "untick", readOneTarget),
    spellings: ["Untick"],
    rewordings: { loose: [[/^(?:uncheck|un-tick|deselect|turn off|switch off) (.+)/i, "Untick $1"]] },
  },
  write: ({ target }) => `Untick ${target.words}`,
  role: "acts",
  isSafeOnLiveSite: false,
  needsAccount: namesAccount,
  wordsToFind: null,
  replaceTyped: null,
  async run(_, { watch, aim, locate, setTick }) {
    const found = await locate(watch, "tick", aim("target"));
    return found.ok ? setTick(watch, found, false) : found;
  },
};
