import { auditGivingUp } from "../approvals/giving-up";
import type { Goal } from "../model/goal";
import type { GoalChange } from "../model/goal-change";
import { transact } from "../store/database";
import { applyGoalChange, findGoalRevision } from "../store/goals";

/** Stores what the engine decided, unless the owner has changed the goal's course since it was read. */
export function commitChange(goal: Goal, change: GoalChange): Promise<boolean> {
  return transact(async () => {
    if ((await findGoalRevision(goal.id)) !== goal.revision) return false;
    await applyGoalChange(goal.id, change);
    if (change.set?.problem) await auditGivingUp({ ...goal, problem: change.set.problem }, "propose");
    return true;
  });
}
