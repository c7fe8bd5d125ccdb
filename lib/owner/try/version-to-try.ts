import { existsSync } from "node:fs";
import { type PreviewPlace, workToTry } from "../../model/preview";
import { fail, ok, type Result } from "../../model/problem";
import type { Project } from "../../model/project";
import { findGoal } from "../../store/goals";
import { findProject } from "../../store/projects";
import { resolveCommit } from "../../workspace/git";
import { projectNotFound } from "../create-project";
import { outOfDate } from "../steer-goal";

/** The app is tried as it was last saved, which is also what a new goal starts from. */
export async function versionToTry({
  projectId,
  goalId,
}: PreviewPlace): Promise<Result<{ project: Project; commit: string }>> {
  const project = await findProject({ id: projectId });
  if (!project) return projectNotFound;
  const saved = existsSync(project.folder) && (await resolveCommit(project.folder, "HEAD"));
  if (!saved)
    return fail(
      "We cannot find your app’s folder, or the history in it.",
      `Put it back at ${project.folder}, then try again.`,
    );
  if (!goalId) return ok({ project, commit: saved });
  const goal = await findGoal(goalId);
  const commit = goal?.projectId === projectId && workToTry(goal);
  return commit ? ok({ project, commit }) : outOfDate;
}
