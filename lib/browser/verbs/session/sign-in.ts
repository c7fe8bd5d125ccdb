import { fixedWords } from "../phrases/grammar";
import type { Verb } from "../verb";

export const signIn: Verb<"sign-in", object> = {
  name: "sign-in",
  guide: { word: "Sign in", meaning: "Signs in with the test account of this project.", example: "Sign in" },
  grammar: {
    form: fixedWords(/(sign|log)[\s-]*in(\s+(with|as)\s+the\s+test\s+(account|user))?/),
    spellings: ["Sign in"],
    rewordings: { loose: [[/^(?:sign|log) ?(?:in|on)\b.*/i, "Sign in"]] },
  },
  write: () => "Sign in",
  role: "prepares",
  isSafeOnLiveSite: false,
  needsAccount: () => true,
  wordsToFind: null,
  replaceTyped: null,
  run: (_, context) => context.signIn(),
};
