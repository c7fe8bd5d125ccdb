import { runGoal } from "../../lib/loop/run-goal";
import type { Goal } from "../../lib/model/goal";
import type { Result } from "../../lib/model/problem";
import { getGoal } from "../../lib/store/goals";
import { takeLease } from "../../lib/store/leases";

export async function settle(goalId: string): Promise<Goal> {
  if (!(await takeLease(goalId))) throw new Error("Another process holds the goal");
  await runGoal(goalId, new AbortController().signal);
  return getGoal(goalId);
}

export function must<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(JSON.stringify(result.problem));
  return result.value;
}
