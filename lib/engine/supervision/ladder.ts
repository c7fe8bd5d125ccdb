import type { Attempt } from "../../domain/goals/task";
import { stallsOf, type Tries } from "./breaker";
import { currentApproach } from "./progress";

export type Rung = "refine" | "pivot" | "ask-owner" | "blocker";

export const triesBeforeRefining = 3;
const triesBeforePivot = 5;
/** A pivot starts from nothing, so it waits for as long as the approach is still gaining ground. */
const stallsBeforePivot = 3;
const pivotsUnasked = 2;
export const mostPivots = 3;

/** How far the task under way has climbed. A kept attempt puts it back at the bottom. */
export function rungReached(goal: Tries): Rung | null {
  const tries = currentApproach(goal.attempts).length;
  if (tries < triesBeforePivot || stallsOf(goal) < stallsBeforePivot)
    return tries >= triesBeforeRefining ? "refine" : null;
  const pivots = pivotsOf(goal.attempts);
  if (pivots < pivotsUnasked) return "pivot";
  return pivots < mostPivots ? "ask-owner" : "blocker";
}

export function pivotsOf(attempts: Attempt[]): number {
  return unkeptAttempts(attempts).filter(({ pivot }) => pivot === "made").length;
}

/** All the tries at the task under way, whatever their approach. */
export function unkeptAttempts(attempts: Attempt[]): Attempt[] {
  const task = attempts.at(-1)?.task;
  return attempts.slice(attempts.findLastIndex((each) => each.state === "kept" || each.task !== task) + 1);
}
