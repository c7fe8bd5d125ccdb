import { red } from "../../steps/outcome";
import { fixedWords } from "../phrases/grammar";
import type { Verb } from "../verb";

export const goBack: Verb<"go-back", object> = {
  name: "go-back",
  guide: { word: "Go back", meaning: "Uses the Back button of the browser.", example: "Go back" },
  grammar: {
    form: fixedWords(/go\s+back(\s+(a|one)\s+page|\s+to\s+the\s+(previous|last)\s+page)?/),
    spellings: ["Go back"],
    rewordings: { close: [[/^(?:(?:navigate|step|head) )?back$|^return to the (?:previous|last) page$/i, "Go back"]] },
    isWhole: /^go\s+back$/i,
  },
  write: () => "Go back",
  role: "acts",
  isSafeOnLiveSite: true,
  needsAccount: () => false,
  wordsToFind: null,
  replaceTyped: null,
  async run(_, { watch, travel }) {
    const { page, addresses } = watch;
    const shown = addresses.length;
    const outcome = await travel(watch, (options) => page.goBack(options));
    const hasLeft = addresses.length === shown || page.url() === "about:blank";
    return outcome.ok && hasLeft ? red("There is no page of your app to go back to.") : outcome;
  },
};
