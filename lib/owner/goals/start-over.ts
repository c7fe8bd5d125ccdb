import { relistCriteria } from "../../domain/gates/check-up";
import { activeCriteria } from "../../domain/goals/goal";
import { ok, type Result } from "../../domain/problem";
import { goalFacts, recordDeed } from "../../policy/approvals/record-deed";
import { transact } from "../../store/database/database";
import { handOverFix } from "../../store/goals/fixing-goals";
import { findGoal, insertGoal } from "../../store/goals/goals";
import { findPicture } from "../../store/projects/pictures";
import { discardGoal } from "./discard-goal";
import { setReference } from "./draft/set-reference";
import { goalNotFound, outOfDate } from "./steer-goal";

/** Throws a stuck goal's work away, and makes a draft with the same words to run on the app as it is now. */
export function startOver(goalId: string): Promise<Result<{ goalId: string }>> {
  return transact(async () => {
    const goal = await findGoal(goalId);
    if (!goal) return goalNotFound;
    if (goal.state !== "blocked" && goal.state !== "stopped") return outOfDate;
    await discardGoal(goalId);
    const { text, design, hints, builder, reported, setUps, files, wishes } = goal;
    const criteria = relistCriteria(
      goal.criteria,
      // What was to be taken out goes with the work.
      activeCriteria(goal).flatMap((criterion) => (criterion.takesOut === undefined ? criterion.text : [])),
    ).map((criterion) => ({ ...criterion, before: null }));
    const draft = await insertGoal(goal.projectId, {
      text,
      design: { ...design, trigger: "owner" },
      hints,
      criteria,
      builder,
      reported,
      setUps,
      files,
      wishes,
    });
    await recordDeed({ projectId: goal.projectId, goalId: draft.id }, "draft-goal", goalFacts(text));
    // A copy of its own, since the old goal's pictures go when it is tidied.
    const reference = goal.reference && (await findPicture(goal.reference));
    if (reference) await setReference(draft.id, Buffer.from(reference.base64, "base64"));
    await handOverFix(goalId, draft.id);
    return ok({ goalId: draft.id });
  });
}
