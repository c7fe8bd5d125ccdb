import type { Goal } from "../domain/goals/goal";
import type { GoalChange } from "../domain/goals/goal-change";
import { proposeGivingUp } from "../policy/approvals/giving-up";
import { transact } from "../store/database/database";
import { applyGoalChange, findGoalRevision } from "../store/goals/goals";
import { holdsGoalAt } from "../store/leases/leases";

/** Stores what the engine decided, unless the goal has been taken from it since it was read. */
export function commitChange(goal: Goal, change: GoalChange): Promise<boolean> {
  return transact(async () => {
    if (!(await isStillOurs(goal))) return false;
    await applyGoalChange(goal.id, change);
    if (change.set?.problem) await proposeGivingUp({ ...goal, problem: change.set.problem });
    return true;
  });
}

/** The owner has not changed its course, and no other process took its lease while this one slept. A draft has no lease. */
export async function isStillOurs({ id, revision, state }: Goal): Promise<boolean> {
  return state === "draft" ? (await findGoalRevision(id)) === revision : holdsGoalAt(id, revision);
}
