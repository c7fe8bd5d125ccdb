import { relistCriteria } from "../model/check-up";
import { activeCriteria } from "../model/goal";
import { ok, type Result } from "../model/problem";
import { transact } from "../store/database";
import { handOverFix } from "../store/fixing-goals";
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
    const criteria = relistCriteria(
      goal.criteria,
      activeCriteria(goal).map((criterion) => criterion.text),
    );
    const draft = await insertGoal(goal.projectId, { text, design, hints, criteria, builder });
    await handOverFix(goalId, draft.id);
    return ok({ goalId: draft.id });
  });
}
