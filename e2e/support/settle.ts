import type { Goal } from "../../lib/domain/goals/goal";
import type { Result } from "../../lib/domain/problem";
import { runGoal } from "../../lib/engine/run/run-goal";
import { getGoal } from "../../lib/store/goals/goals";
import { takeLease } from "../../lib/store/goals/leases";

export async function settle(goalId: string): Promise<Goal> {
  if (!(await takeLease(goalId))) throw new Error("Another process holds the goal");
  await runGoal(goalId, new AbortController().signal);
  return getGoal(goalId);
}

export function must<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(JSON.stringify(result.problem));
  return result.value;
}
