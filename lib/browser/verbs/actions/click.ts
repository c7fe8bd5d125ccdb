import { namesAccount } from "../phrases/account-words";
import { wordThen } from "../phrases/grammar";
import { readOneTarget, type WithTarget } from "../phrases/read-parts";
import type { Verb } from "../verb";

export const click: Verb<"click", WithTarget> = {
  name: "click",
  guide: { word: "Click", meaning: "Clicks a button or a link, by its name.", example: 'Click "Checkout"' },
  grammar: {
    form: wordThen(/click(?:\s+on(?=\s))?/, "click", readOneTarget),
    spellings: ["Click"],
    rewordings: {
      loose: [
        [/^(?:tap|hit|push|press|select|pick|choose|follow)(?: on)? (.+)/i, "Click $1"],
        [/^(?:sign|log) ?out$/i, "Click $&"],
      ],
    },
  },
  write: ({ target }) => `Click ${target.words}`,
  role: "acts",
  isSafeOnLiveSite: false,
  needsAccount: namesAccount,
  wordsToFind: null,
  replaceTyped: null,
  async run(_, { watch, aim, locate, clickOn }) {
    const found = await locate(watch, "click", aim("target"));
    return found.ok ? clickOn(watch, found) : found;
  },
};
