import { fixedWords } from "../phrases/grammar";
import type { Verb } from "../verb";

export const reload: Verb<"reload", object> = {
  name: "reload",
  guide: { word: "Reload", meaning: "Loads the page again.", example: "Reload the page" },
  grammar: {
    form: fixedWords(/reload(\s+the\s+page)?/),
    spellings: ["Reload"],
    rewordings: { close: [[/^(?:refresh|reload)(?: (?:the |this )?(?:page|browser|app|site))?$/i, "Reload the page"]] },
    isWhole: /^reload(\s+the\s+page)?$/i,
  },
  write: () => "Reload the page",
  role: "acts",
  isSafeOnLiveSite: true,
  needsAccount: () => false,
  wordsToFind: null,
  replaceTyped: null,
  run: (_, { watch, travel }) => travel(watch, (options) => watch.page.reload(options)),
};
