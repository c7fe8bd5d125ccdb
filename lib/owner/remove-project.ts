import { fail, ok, type Result } from "../model/problem";
import { transact } from "../store/database";
import { listGoals } from "../store/goals";
import { deleteProject } from "../store/projects";

/** Forgets a project and its goals. Its folder is left as it is. */
export function removeProject(projectId: string): Promise<Result> {
  return transact(async () => {
    const goals = await listGoals({ projectId });
    if (goals.some(({ state, tidied }) => state !== "draft" && !tidied)) {
      return fail("This project has work that is not finished.", "Add it to your app or throw it away first.");
    }
    return ok(await deleteProject(projectId));
  });
}
