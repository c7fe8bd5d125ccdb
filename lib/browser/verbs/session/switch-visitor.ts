import { understood } from "../phrases/grammar";
import type { Verb } from "../verb";
import { inSession, readName } from "./session";

export const switchVisitor: Verb<"switch-visitor", { name: string | null }> = {
  name: "switch-visitor",
  guide: {
    word: "Switch to",
    meaning: "Goes on as someone else, in a browser of their own. To go back, write Switch to the first visitor.",
    example: 'Switch to the visitor "Ben"',
  },
  grammar: {
    form: {
      start: /^switch\s+(?:back\s+)?to\s+(?:the\s+)?(?:visitor\b\s*:?\s*|(?=first\s+visitor(?:$|[.;。]\s)))/i,
      read: (rest) => (/^first\s+visitor$/i.test(rest) ? understood({ name: null }) : readName(rest, "visitor")),
    },
    spellings: ["Switch to"],
    rewordings: {
      close: [[/^(?:switch|change) to (?:the |a )?(?:user|person|browser) (.+)/i, "Switch to the visitor $1"]],
      loose: [[/^switch to (.+)/i, "Switch to the visitor $1"]],
    },
  },
  write: ({ name }) => (name === null ? "Switch to the first visitor" : `Switch to the visitor "${name}"`),
  role: "prepares",
  isSafeOnLiveSite: true,
  needsAccount: () => false,
  wordsToFind: null,
  replaceTyped: null,
  run: inSession(({ name }, session) => session.switchTo(name)),
};
