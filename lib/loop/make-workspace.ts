import { detectStack } from "../checkout/stacks/detect-stack";
import type { GoalWorkspace } from "../model/goal";
import { fail, ok, type Result } from "../model/problem";
import { updateProject } from "../store/projects";
import { currentBranch, resolveCommit } from "../workspace/git";
import { branchName } from "../workspace/goal-branch";
import { listUnsavedChanges } from "../workspace/unsaved-changes";
import { createCopy, sharedGitFolder, type WorkingCopy } from "../workspace/working-copy";
import { hasOwnProgress } from "./progress-file";
import type { StepContext } from "./step";

/** Fills `copy` from the owner's last commit, and freezes the project's commands. It makes no branch. */
export async function makeWorkspace(
  { goal, project, confined }: StepContext,
  copy: WorkingCopy,
): Promise<Result<GoalWorkspace>> {
  const base = await resolveCommit(project.folder, "HEAD");
  if (!base) {
    return fail("Your app has no saved version to start from.", "Save your changes, then try again.", {
      remedy: "save-changes",
    });
  }
  await createCopy(project.folder, copy, base);
  // From the copy, since that is what the commands will run on.
  const stack = await detectStack(copy.folder);
  await updateProject(project.id, { stack });
  return ok({
    branch: branchName(goal),
    target: await currentBranch(project.folder),
    base,
    head: base,
    commands: project.commands ?? stack.commands,
    confined,
    unsavedFiles: (await listUnsavedChanges(project.folder)).files.length,
    gitFolder: await sharedGitFolder(project.folder),
    hasOwnProgress: await hasOwnProgress(project.folder, base),
  });
}
