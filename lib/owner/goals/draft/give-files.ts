import { isSameName } from "../../../domain/goals/check-set-up";
import type { GivenFile } from "../../../domain/goals/given-file";
import type { Goal } from "../../../domain/goals/goal";
import { limits } from "../../../domain/goals/limits";
import { ok, type Result } from "../../../domain/problem";
import { transact } from "../../../store/database/database";
import { findGoal } from "../../../store/goals/goals";
import { deleteUnlistedFiles, saveGivenFile } from "../../../store/projects/given-files";
import { checkFileSize, tooManyFiles } from "../../../wording/goals/given-files";
import { changeGoal, goalNotFound, outOfDate } from "../steer-goal";

/** It takes the place of one of the same name. */
export async function giveFile(goalId: string, name: string, bytes: Uint8Array): Promise<Result> {
  const size = checkFileSize(name, bytes.length);
  if (!size.ok) return size;
  return changeFiles(goalId, name, async (others, { projectId }) =>
    others.length < limits.givenFiles ? ok([...others, await saveGivenFile(projectId, name, bytes)]) : tooManyFiles,
  );
}

export function takeFileBack(goalId: string, name: string): Promise<Result> {
  return changeFiles(goalId, name, async (others) => ok(others));
}

/** A job that is under way carries on. */
function changeFiles(
  goalId: string,
  name: string,
  change: (others: GivenFile[], goal: Goal) => Promise<Result<GivenFile[]>>,
): Promise<Result> {
  return transact(async () => {
    const goal = await findGoal(goalId);
    if (!goal) return goalNotFound;
    if (goal.state !== "draft") return outOfDate;
    const files = await change(
      goal.files.filter((file) => !isSameName(file.name, name)),
      goal,
    );
    if (!files.ok) return files;
    await changeGoal(goal, { set: { files: files.value } });
    return ok(await deleteUnlistedFiles(goal.projectId));
  });
}
