import type { Verb } from "../verb";
import { beforeQuote, inSession, readName } from "./session";

export const signInAs: Verb<"sign-in-as", { name: string }> = {
  name: "sign-in-as",
  guide: {
    word: "Sign in as",
    meaning: "Signs in with the sample account of that name. Whoever was signed in is signed out first.",
    example: 'Sign in as "Olive"',
  },
  grammar: {
    form: {
      start: new RegExp(String.raw`^(?:sign|log)[\s-]*in\s+as${beforeQuote}`, "i"),
      read: (rest) => readName(rest, "account"),
    },
    spellings: ["Sign in as"],
    rewordings: { close: [[/^(?:sign|log)[ -]?(?:in|on) as (?!the test )["“]?([^"“”]+)["”]?$/i, 'Sign in as "$1"']] },
  },
  write: ({ name }) => `Sign in as "${name}"`,
  role: "prepares",
  isSafeOnLiveSite: false,
  needsAccount: () => false,
  wordsToFind: null,
  replaceTyped: null,
  run: inSession(({ name }, session) => session.signInAs(name)),
};
