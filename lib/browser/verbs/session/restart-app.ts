import { fixedWords } from "../phrases/grammar";
import type { Verb } from "../verb";
import { inSession } from "./session";

export const restartApp: Verb<"restart-app", object> = {
  name: "restart-app",
  guide: {
    word: "Restart the app",
    meaning: "Stops the app, starts it and loads the page again. Only what it has stored is still there.",
    example: "Restart the app",
  },
  grammar: {
    form: fixedWords(/restart\s+the\s+(app|server)/),
    spellings: ["Restart the app"],
    rewordings: { close: [[/^(?:re-?start|reboot)(?: (?:the |my )?(?:app\w*|server|site))?$/i, "Restart the app"]] },
  },
  write: () => "Restart the app",
  role: "prepares",
  isSafeOnLiveSite: false,
  needsAccount: () => false,
  wordsToFind: null,
  replaceTyped: null,
  run: inSession((_, session) => session.restartApp()),
};
