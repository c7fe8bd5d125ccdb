import { ok, type Result } from "../../../domain/problem";
import { transact } from "../../../store/database/database";
import { pruneDraftPictures } from "../../../store/goals/draft-pictures";
import { findGoal } from "../../../store/goals/goals";
import { savePicture } from "../../../store/projects/pictures";
import { checkPicture } from "../../../wording/projects/check-picture";
import { changeGoal, goalNotFound, outOfDate } from "../steer-goal";

/** Gives a draft a picture of how it should look, or with null takes it away. A job that is under way carries on. */
export async function setReference(goalId: string, bytes: Uint8Array | null): Promise<Result> {
  const picture = bytes && checkPicture(bytes);
  if (picture && !picture.ok) return picture;
  return transact(async () => {
    const goal = await findGoal(goalId);
    if (!goal) return goalNotFound;
    if (goal.state !== "draft") return outOfDate;
    const reference = picture && (await savePicture({ projectId: goal.projectId, goalId }, picture.value));
    await changeGoal(goal, { set: { reference } });
    // A job has pictures that the draft does not name yet. It prunes when it ends.
    if (goal.draft?.stepDrafting?.state !== "running") await pruneDraftPictures({ ...goal, reference });
    return ok();
  });
}
