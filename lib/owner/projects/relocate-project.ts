import { type Failure, fail, ok, type Result } from "../../domain/problem";
import type { Project } from "../../domain/projects/project";
import { transact } from "../../store/database/database";
import { findProject } from "../../store/projects/projects";
import { quoted } from "../../wording/count";
import { putBackOwed } from "../backup/put-back";
import { followFolder } from "./follow-folder";
import { projectNotFound } from "./new/create-project";
import { locateAppFolder } from "./new/locate-app-folder";
import { holdsHistoryOf, isLost, markFolder, recogniseFolder } from "./new/recognise-folder";

/** The owner says where a project's folder is now. */
export async function relocateProject(projectId: string, typed: string): Promise<Result> {
  const located = await locateAppFolder(typed);
  if (!located.ok) return located;
  const folder = located.value;
  const result = await transact(async () => {
    const project = await findProject({ id: projectId });
    if (!project) return projectNotFound;
    if (!isLost(project) && project.folder !== folder)
      return fail("This project's folder is back where it was.", "Open this page again to carry on.");
    return (await refusalOf(project, folder)) ?? ok(await followFolder(project, folder));
  });
  if (!result.ok) return result;
  await markFolder({ id: projectId, folder });
  return putBackOwed({ id: projectId, folder });
}

async function refusalOf(project: Project, folder: string): Promise<Failure | null> {
  const other = await recogniseFolder(folder);
  if (other && other.id !== project.id) {
    const next = "Choose another folder, or remove that project first.";
    return fail(`That folder belongs to your project ${quoted(other.name)}.`, next);
  }
  if (await holdsHistoryOf(project, folder)) return null;
  return fail(
    `That folder does not hold the history of ${quoted(project.name)}.`,
    "Choose the folder that you moved. To start afresh with this one, add it as a new project.",
  );
}
