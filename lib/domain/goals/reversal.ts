import type { Goal } from "./goal";

export function isUndone({ reversals }: Pick<Goal, "reversals">): boolean {
  return reversals.length % 2 === 1;
}

/** It was accepted, and is not undone. */
export function isInApp(goal: Pick<Goal, "state" | "reversals">): boolean {
  return goal.state === "accepted" && !isUndone(goal);
}

/** The commit that last put its work in or took it out. */
export function lastMove({ reversals, landing }: Pick<Goal, "reversals" | "landing">): string | undefined {
  return reversals.at(-1)?.commit ?? landing?.commit;
}
