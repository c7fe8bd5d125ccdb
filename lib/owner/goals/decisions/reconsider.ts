import { ok, type Result } from "../../../domain/problem";
import { transact } from "../../../store/database/database";
import { findGoal } from "../../../store/goals/goals";
import { spendAnswer } from "../../../store/goals/proposals";
import { resumeGoal } from "../resume-goal";
import { goalNotFound } from "../steer-goal";

/** "Change my answer": takes back the no that the builder is stuck on. That allows nothing: the owner is asked again. */
export function reconsider(goalId: string): Promise<Result> {
  return transact(async () => {
    const goal = await findGoal(goalId);
    if (!goal) return goalNotFound;
    const resumed = await resumeGoal(goalId);
    if (!resumed.ok) return resumed;
    for (const { id } of goal.proposals.filter(({ state }) => state === "declined")) await spendAnswer(id);
    return ok();
  });
}
