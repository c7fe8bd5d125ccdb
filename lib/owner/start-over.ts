import { newCriterion } from "../model/criterion";
import { activeCriteria } from "../model/goal";
import { ok, type Result } from "../model/problem";
import { transact } from "../store/database";
import { findGoal, insertGoal } from "../store/goals";
import { discardGoal } from "./discard-goal";
import { goalNotFound, outOfDate } from "./steer-goal";

/** Throws a stuck goal's work away, and makes a draft with the same words to run on the app as it is now. */
export function startOver(goalId: string): Promise<Result<{ goalId: string }>> {
  return transact(async () => {
    const goal = await findGoal(goalId);
    if (!goal) return goalNotFound;
    if (goal.state !== "blocked" && goal.state !== "stopped") return outOfDate;
    await discardGoal(goalId);
    const { text, design, hints, builder } = goal;
    const criteria = activeCriteria(goal).map((criterion, index) => newCriterion(index + 1, criterion.text));
    const draft = await insertGoal(goal.projectId, { text, design, hints, criteria, builder });
    return ok({ goalId: draft.id });
  });
}
