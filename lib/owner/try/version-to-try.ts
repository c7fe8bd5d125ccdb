import { existsSync } from "node:fs";
import { fail, ok, type Result } from "../../domain/problem";
import { type PreviewPlace, workToTry } from "../../domain/projects/preview";
import type { Project } from "../../domain/projects/project";
import { resolveCommit } from "../../git/git";
import { findGoal } from "../../store/goals/goals";
import { findProject } from "../../store/projects/projects";
import { outOfDate } from "../goals/steer-goal";
import { projectNotFound } from "../projects/new/create-project";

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
