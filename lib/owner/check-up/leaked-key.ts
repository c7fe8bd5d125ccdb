import type { GateId } from "../../domain/gates/verdict";
import { activeCriteria, type Goal } from "../../domain/goals/goal";

/** Said at each point from the finding to the report, since the check goes green while the key still works. */
export const replaceKey =
  "Moving a key does not make it safe, as old copies still hold it. Put a new one in its place. If a service gave it to you, cancel the old one there.";

export function isLeak(gate: GateId, kind: string): boolean {
  return gate === "secrets" ? kind !== "env-file" : gate === "code-security" && kind === "key-in-browser";
}

/** It came from "Fix this" on a leaked key. */
export function movesKey(goal: Pick<Goal, "criteria">): boolean {
  return activeCriteria(goal).some(({ check }) => check?.kind === "finding" && isLeak(check.gate, check.rule));
}
