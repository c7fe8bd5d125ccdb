import { recordDeed } from "../approvals/record-deed";
import { fail, ok, type Result } from "../model/problem";
import { isUnderWay } from "../model/release";
import { transact } from "../store/database";
import { listGoals } from "../store/goals";
import { deleteProject, findProject } from "../store/projects";
import { latestRelease } from "../store/releases";
import { forgetProjectSecrets } from "../store/secrets";

/** Forgets a project and its goals. Its folder is left as it is. */
export function removeProject(projectId: string): Promise<Result> {
  return transact(async () => {
    const goals = await listGoals({ projectId });
    if (goals.some(({ state, tidied }) => state !== "draft" && !tidied)) {
      return fail("This project has work that is not finished.", "Add it to your app or throw it away first.");
    }
    const release = await latestRelease(projectId);
    if (release && isUnderWay(release)) return fail("This project is being published.", "Wait until that has ended.");
    const project = await findProject({ id: projectId });
    if (project) await recordDeed({ projectId, goalId: null }, "remove-project", { project: project.name });
    forgetProjectSecrets(projectId);
    return ok(await deleteProject(projectId));
  });
}
