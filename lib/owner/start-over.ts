import { goalFacts, recordDeed } from "../approvals/record-deed";
import { relistCriteria } from "../model/check-up";
import { activeCriteria } from "../model/goal";
import { ok, type Result } from "../model/problem";
import { transact } from "../store/database";
import { handOverFix } from "../store/fixing-goals";
import { findGoal, insertGoal } from "../store/goals";
import { findPicture } from "../store/pictures";
import { discardGoal } from "./discard-goal";
import { setReference } from "./set-reference";
import { goalNotFound, outOfDate } from "./steer-goal";

/** Throws a stuck goal's work away, and makes a draft with the same words to run on the app as it is now. */
export function startOver(goalId: string): Promise<Result<{ goalId: string }>> {
  return transact(async () => {
    const goal = await findGoal(goalId);
    if (!goal) return goalNotFound;
    if (goal.state !== "blocked" && goal.state !== "stopped") return outOfDate;
    await discardGoal(goalId);
    const { text, design, hints, builder, reported } = goal;
    const criteria = relistCriteria(
      goal.criteria,
      activeCriteria(goal).map((criterion) => criterion.text),
    ).map((criterion) => ({ ...criterion, before: null }));
    const draft = await insertGoal(goal.projectId, {
      text,
      design: { ...design, trigger: "owner" },
      hints,
      criteria,
      builder,
      reported,
    });
    await recordDeed({ projectId: goal.projectId, goalId: draft.id }, "draft-goal", goalFacts(text));
    // A copy of its own, since the old goal's pictures go when it is tidied.
    const reference = goal.reference && (await findPicture(goal.reference));
    if (reference) await setReference(draft.id, Buffer.from(reference.base64, "base64"));
    await handOverFix(goalId, draft.id);
    return ok({ goalId: draft.id });
  });
}
