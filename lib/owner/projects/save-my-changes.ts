import { actions } from "../../domain/actions/action-table";
import { fail, ok, type Result } from "../../domain/problem";
import type { Project } from "../../domain/projects/project";
import { settleFolder } from "../../git/change/settle-folder";
import { commitFiles, type UnsavedChanges } from "../../git/unsaved-changes";
import { act } from "../../policy/approvals/act";
import { listToSave } from "../../release/online/list-to-save";
import { findProject } from "../../store/projects/projects";
import { ownChangesSubject } from "../../wording/history/changes";
import { inPerson } from "../in-person";
import { projectNotFound } from "./new/create-project";

const failed = "We could not save your changes.";

/** Null when the folder cannot be read just now. The goal says why when it starts. */
export async function findUnsavedChanges(project: Project): Promise<UnsavedChanges | null> {
  return project.state === "ready" ? listToSave(project.folder).catch(() => null) : null;
}

/** "Save my changes first": commits the owner's edits, leaving out secrets, data and local settings. */
export async function saveMyChanges(projectId: string): Promise<Result> {
  const project = await findProject({ id: projectId });
  if (!project) return projectNotFound;
  const settled = await settleFolder(project.folder);
  if (!settled.ok) return settled;
  const unsaved = await findUnsavedChanges(project);
  if (!unsaved)
    return fail(`${failed} We cannot read your app’s folder.`, `Put it back at ${project.folder}, then try again.`);
  const { files } = unsaved;
  if (files.length === 0) return ok();
  const action = inPerson(actions.addWork.id, projectId, { savedOwnFiles: files.length });
  const acted = await act(action, () => commitFiles(project.folder, files, ownChangesSubject, failed));
  if (acted.status === "done") return acted.value;
  return fail("Your rules say never to change your app from here.", "Change that rule, then try again.", {
    remedy: "rules",
  });
}
