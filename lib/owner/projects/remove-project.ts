import { rm } from "node:fs/promises";
import { isUnderWay } from "../../domain/live/release";
import { fail, ok, type Result } from "../../domain/problem";
import { recordDeed } from "../../policy/approvals/record-deed";
import { transact } from "../../store/database/database";
import { listGoals } from "../../store/goals/goals";
import { forgetProjectSecrets } from "../../store/home/secrets";
import { latestRelease } from "../../store/live/releases";
import { inHome } from "../../store/paths";
import { deleteProject, findProject } from "../../store/projects/projects";
import { owedFolder } from "../backup/put-back";

/** Forgets a project and its goals. Its folder is left as it is. */
export async function removeProject(projectId: string): Promise<Result> {
  const removed = await forgetProject(projectId);
  if (removed.ok)
    for (const kept of [inHome("cache", projectId), owedFolder(projectId)])
      await rm(kept, { recursive: true, force: true }).catch(() => undefined);
  return removed;
}

function forgetProject(projectId: string): Promise<Result> {
  return transact(async () => {
    const goals = await listGoals({ projectId });
    if (goals.some(({ state, phase }) => state !== "draft" && phase !== "finished")) {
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
