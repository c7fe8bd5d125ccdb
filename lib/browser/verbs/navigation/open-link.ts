import { quoted } from "../../../wording/count";
import { red } from "../../steps/outcome";
import { namesAccount } from "../phrases/account-words";
import { wordThen } from "../phrases/grammar";
import { readOneTarget, type WithTarget } from "../phrases/read-parts";
import type { Verb } from "../verb";

/** Unlike Click, it follows no link to another site, and “Open the basket” never clicks “Add to basket”. */
export const openLink: Verb<"open-link", WithTarget> = {
  name: "open-link",
  guide: {
    word: "Open",
    meaning: "Goes to a page of your app. Say “the home page”, the name of its link, or a path such as /basket.",
    example: "Open the basket",
  },
  grammar: {
    form: wordThen(/open/, "open", (rest) => readOneTarget(rest.replace(/(?<=\S)\s+page$/i, ""))),
    spellings: ["Open"],
    rewordings: {
      close: [[/^(?:go|navigate|browse|head|return)(?: back)? to (.+)|^(?:visit|load|view) (.+)/i, "Open $1$2"]],
    },
  },
  write: ({ target }) => `Open ${target.words}`,
  role: "acts",
  isSafeOnLiveSite: true,
  needsAccount: namesAccount,
  wordsToFind: null,
  replaceTyped: null,
  async run(_, { watch, aim, locate, clickOn, fitOf, leavesApp, markOf }) {
    const found = await locate(watch, "click", aim("target"));
    if (!found.ok) return found;
    const { id, kind, detail, names } = found.part;
    if (kind === "link" && /^(https?|mailto|tel):/.test(detail) && !detail.startsWith(`${watch.origin}/`))
      return leavesApp(detail);
    if (kind !== "link" && fitOf(names, found.name) === "within")
      return red(`There is no link called ${quoted(found.name)} on the page.`, { mark: markOf(id) });
    return clickOn(watch, found);
  },
};
