import { done } from "../../steps/outcome";
import type { Verb } from "../verb";

/** “On a phone”, as a line of its own. Any step can name a screen, so this is the step that does nothing else. */
export const useScreen: Verb<"use-screen", object> = {
  name: "use-screen",
  guide: null,
  grammar: null,
  write: () => "",
  role: "prepares",
  isSafeOnLiveSite: true,
  needsAccount: () => false,
  wordsToFind: null,
  replaceTyped: null,
  run: async () => done(),
};
