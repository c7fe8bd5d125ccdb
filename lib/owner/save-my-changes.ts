import { act } from "../approvals/act";
import { fail, ok, type Result } from "../model/problem";
import type { Project } from "../model/project";
import { actions } from "../policy/action-table";
import { findProject } from "../store/projects";
import { commitFiles, isMidOperation, listUnsavedChanges, type UnsavedChanges } from "../workspace/unsaved-changes";
import { projectNotFound } from "./create-project";
import { inPerson } from "./in-person";

/** Null when the folder cannot be read just now. The goal says why when it starts. */
export async function findUnsavedChanges(project: Project): Promise<UnsavedChanges | null> {
  return project.state === "ready" ? listUnsavedChanges(project.folder).catch(() => null) : null;
}

/** "Save my changes first": commits the owner's edits, leaving out secrets, data and local settings. */
export async function saveMyChanges(projectId: string): Promise<Result> {
  const project = await findProject({ id: projectId });
  if (!project) return projectNotFound;
  try {
    if (await isMidOperation(project.folder)) {
      return fail(
        "Another program is part of the way through joining two versions of your app.",
        "We saved nothing. Finish that first, then try again.",
      );
    }
    const { files } = await listUnsavedChanges(project.folder);
    if (files.length === 0) return ok();
    const payload = { savedOwnFiles: files.length };
    const action = inPerson(actions.addWork.id, projectId, payload);
    const acted = await act(action, () => commitFiles(project.folder, files, "Save the owner's changes"));
    return acted.status === "done"
      ? ok()
      : fail("Your rules say never to change your app from here.", "Change that rule, then try again.", {
          remedy: "rules",
        });
  } catch (error) {
    return fail(
      "We could not save your changes. Your files are as they were.",
      "Close other programs that use this folder, then try again.",
      {
        details: String(error),
      },
    );
  }
}
