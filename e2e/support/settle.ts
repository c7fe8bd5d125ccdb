import { onTestFinished } from "vitest";
import type { Goal } from "../../lib/domain/goals/goal";
import type { Result } from "../../lib/domain/problem";
import type { EngineParts } from "../../lib/engine/computer";
import { runGoal } from "../../lib/engine/run/run-goal";
import { getGoal } from "../../lib/store/goals/goals";
import { localParts } from "../../lib/worker/local-parts";

let parts = localParts;

/** Has the goals of the test under way run on other parts than this computer's. */
export function settleWith(other: EngineParts): void {
  parts = other;
  onTestFinished(() => {
    parts = localParts;
  });
}

export async function settle(goalId: string): Promise<Goal> {
  if (!(await runGoal(parts, goalId, new AbortController().signal))) throw new Error("Another process holds the goal");
  return getGoal(goalId);
}

export function must<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(JSON.stringify(result.problem));
  return result.value;
}
