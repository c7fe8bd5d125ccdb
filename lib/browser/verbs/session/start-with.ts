import type { Verb } from "../verb";
import { beforeQuote, inSession, readName } from "./session";

export const startWith: Verb<"start-with", { name: string }> = {
  name: "start-with",
  guide: {
    word: "Start with",
    meaning: "Runs the set-up of that name. The steps go on from where it ends, as the same visitor.",
    example: 'Start with "a full class"',
  },
  grammar: {
    form: {
      start: new RegExp(String.raw`^start\s+with(?:\s+the\s+set-?up)?${beforeQuote}`, "i"),
      read: (rest) => readName(rest, "set-up"),
    },
    spellings: ["Start with"],
    rewordings: { close: [[/^(?:start|begin) (?:with|from) ["“]?([^"“”]+)["”]?$/i, 'Start with "$1"']] },
  },
  write: ({ name }) => `Start with "${name}"`,
  role: "prepares",
  isSafeOnLiveSite: false,
  needsAccount: () => false,
  wordsToFind: null,
  replaceTyped: null,
  run: inSession(({ name }, session) => session.startWith(name)),
};
