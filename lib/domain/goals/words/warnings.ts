import type { Goal } from "../goal";

const warns =
  /\b(warning|note|beware|caution|important|be aware|however|for now|not yet|you('ll| will)? (still )?(need|must|have to|should)|until you|before (you|it|going|this)|(fake|mock|placeholder|dummy|pretend|made-up|simulat|hard-?cod)\w*|not (really|actually|real|be |been )\w*|(won|can|couldn|isn|doesn)['’]t|cannot|could not|will not|does not|no real|test (key|mode))\b/i;

const longestWarning = 500;

/** What a role gave as a warning, and those sentences of its summary that sound like one. */
export function warningsIn({ summary, warning = "" }: { summary: string; warning?: string }): string[] {
  const said = summary.split(/(?<=[.!?])\s+|\n+/).filter((sentence) => warns.test(sentence));
  // Models fill in optional fields.
  const given = /^\W*(none|n\/?a|no warnings?|nothing)?\W*$/i.test(warning) ? [] : [warning];
  return [...new Set([...given, ...said].map((text) => text.trim().slice(0, longestWarning)))];
}

/** The implementer's warning is kept as the end of its summary, under this word. */
export const warningMark = "Warning:";

/** All that a builder told the owner: what it said of each step that was kept, and its warnings at any other time. */
export function toldByBuilder({ warnings, attempts }: Pick<Goal, "warnings" | "attempts">): string[] {
  const kept = attempts.filter(({ state }) => state === "kept").map(({ summary }) => summary.trim());
  const earlier = attempts
    .filter(({ state }) => state === "rejected")
    .flatMap(({ summary }) => {
      const [said = "", warning] = summary.split(warningMark);
      return warningsIn({ summary: said, warning });
    });
  const others = [...warnings, ...earlier].filter((text) => !kept.some((summary) => summary.includes(text)));
  return [...new Set([...kept.filter((summary) => !/^(done|finished|ok)?\W*$/i.test(summary)), ...others])];
}
