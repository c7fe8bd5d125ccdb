import { namesAccount } from "../phrases/account-words";
import { wordThen } from "../phrases/grammar";
import { readOneTarget, type WithTarget } from "../phrases/read-parts";
import type { Verb } from "../verb";

export const tick: Verb<"tick", WithTarget> = {
  name: "tick",
  guide: { word: "Tick", meaning: "Puts a tick in a box.", example: 'Tick "Gift wrap"' },
  grammar: {
    form: wordThen(/tick/, "tick", readOneTarget),
    spellings: ["Tick"],
    rewordings: { loose: [[/^(?:check(?! that)|turn on|switch on) (.+)/i, "Tick $1"]] },
  },
  write: ({ target }) => `Tick ${target.words}`,
  role: "acts",
  isSafeOnLiveSite: false,
  needsAccount: namesAccount,
  wordsToFind: null,
  replaceTyped: null,
  async run(_, { watch, aim, locate, setTick }) {
    const found = await locate(watch, "tick", aim("target"));
    return found.ok ? setTick(watch, found, true) : found;
  },
};
