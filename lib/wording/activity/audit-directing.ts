import type { AuditPayload } from "../../domain/audit";
import { type DeedName, deedNameSchema } from "../../domain/deed";
import { dollars, duration, largeNumber } from "../amounts";
import { quoted } from "../count";

/** What follows the actor's name in a row about directing the work. Null for any other row. */
export function directingWords(payload: AuditPayload): string | null {
  const did = deedNameSchema.safeParse(payload.did).data;
  if (!did) return null;
  const [project, goal] = [payload.project, payload.goal].map((name) => quoted(String(name), 80));
  const words: Record<DeedName, string> = {
    "add-project": `added the project ${project}.`,
    "move-project": "showed us where a project’s folder is now.",
    "retry-project": "had us get a project ready again.",
    "remove-project": `removed the project ${project}.`,
    "draft-goal": `drafted the goal ${goal}.`,
    "change-draft": "changed the draft of a goal.",
    "ask-for-draft": "asked for help with a draft.",
    "delete-draft": `deleted the draft ${goal}.`,
    "start-later": "set a goal to start later.",
    "call-off-start": "called off a goal’s start.",
    "start-goal": `started a goal${startedBy.get(payload.by) ?? ""}.`,
    "change-limits": `changed a goal’s limits.${limitChanges(payload)}`,
    "give-hint": "gave the builder a hint.",
    "pause-goal": "asked for a goal to pause.",
    "stop-goal": "stopped a goal.",
    "carry-on": "had a goal carry on.",
    "try-another-way": "had the builder try another way.",
    "keep-proven": "kept what is proven, and left the rest out.",
    "request-changes": "sent the work back for changes.",
    "take-back-changes": "took back a request for changes.",
    "discard-goal": "threw a goal’s work away.",
    "change-goal": "changed a goal.",
    "dismiss-problem": "said that a problem on your live site is no problem.",
    "reopen-problem": "put a problem on your live site back on the list.",
    "dismiss-todo": "said that a to-do is not needed.",
    "reopen-todo": "put a to-do back on the list.",
    "look-at-site": "asked us to look at your live site.",
    "stop-trying": "stopped a running copy of your app.",
    "keep-entries": "chose to keep what you enter in a copy of your app.",
    "stop-keeping-entries": "stopped keeping what you enter in a copy of your app.",
    "throw-entries-away": "threw away what you had entered in copies of your app.",
    "read-release": "said that you have read how a release ended.",
    "look-for-release": "asked us to look again for a release on your live site.",
    "vouch-for-release": "said that you can see a release on your live site.",
    "read-reports": "marked the weekly reports as read.",
    "restore-backup": "restored a backup. The log goes on from where that backup ends.",
  };
  return words[did];
}

const startedBy = new Map<unknown, string>([
  ["schedule", " at the time that you set"],
  ["webhook", " when your webhook named it"],
  ["problem", " to fix a problem on your live site"],
]);

const limitWords: Record<string, [name: string, write: (amount: number) => string]> = {
  maxDollars: ["Money", dollars],
  maxMinutes: ["Time", duration],
  maxIterations: ["Tries", String],
  maxRepeats: ["Repeats", String],
  maxTokens: ["Tokens", largeNumber],
};

function limitChanges(payload: AuditPayload): string {
  const changes = Object.entries(limitWords).map(([field, [name, write]]) => {
    const [from, to] = [payload[`${field}Before`], payload[field]];
    return typeof from === "number" && typeof to === "number" ? ` ${name}: from ${write(from)} to ${write(to)}.` : "";
  });
  return changes.join("");
}
