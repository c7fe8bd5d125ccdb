import type { Goal, GoalState } from "../../domain/goals/goal";
import { both, type GoalChange } from "../../domain/goals/goal-change";
import { fail, ok, type Result } from "../../domain/problem";
import { answerGivingUp } from "../../policy/approvals/giving-up";
import { recordDeed, recordStandingOrder } from "../../policy/approvals/record-deed";
import { transact } from "../../store/database/database";
import { applyGoalChange, findGoal } from "../../store/goals/goals";
import { deedsOf } from "../activity/deeds-of";

export const goalNotFound = fail("We cannot find that goal.", "Go back to Home to see your goals.");
export const outOfDate = fail("This goal has moved on since you opened this page.", "Have a look at where it is now.");

/**
 * Changes a goal's course, if it is still in one of `states`. Looking and changing are one transaction, so a double
 * click or a stale page acts once at most; the new revision makes the engine drop whatever step it was in.
 */
export function steerGoal(
  goalId: string,
  states: GoalState[],
  decide: (goal: Goal) => Promise<Result<GoalChange>>,
): Promise<Result> {
  return transact(async () => {
    const goal = await findGoal(goalId);
    if (!goal) return goalNotFound;
    if (!states.includes(goal.state)) return outOfDate;
    const change = await decide(goal);
    if (!change.ok) return change;
    // A goal that waits for its trigger starts only as the owner confirmed it, so any edit calls that off.
    const steered = { set: { revision: goal.revision + 1 }, ...(goal.draft && { draft: { armed: false } }) };
    await changeGoal(goal, both(steered, change.value));
    return ok();
  });
}

/** Every command that changes a goal comes through here, so the change and its audit rows are stored together. */
export function changeGoal(goal: Goal, change: GoalChange): Promise<void> {
  return transact(async () => {
    const place = { projectId: goal.projectId, goalId: goal.id };
    for (const { did, facts = {} } of deedsOf(goal, change)) {
      if (facts.by) await recordStandingOrder(place, did, facts);
      else if (!(await answerGivingUp(goal, did))) await recordDeed(place, did, facts);
    }
    await applyGoalChange(goal.id, change);
  });
}

export const backToWork = { state: "working", problem: null, stopReason: null, paused: false } as const;
