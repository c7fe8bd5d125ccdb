import { openCheckout } from "../checkout/open-checkout";
import { orderFor } from "../checkout/order-for";
import { findSpec } from "../checkout/spec/find-spec";
import type { GoalWorkspace } from "../domain/goals/goal";
import { fail, ok, type Result } from "../domain/problem";
import { withCommands } from "../domain/projects/part-commands";
import { sharedGitFolder, type WorkingCopy } from "../git/copies/working-copy";
import { currentBranch, resolveCommit } from "../git/git";
import { branchName } from "../git/history/goal-branch";
import { listToSave } from "../release/online/list-to-save";
import { updateProject } from "../store/projects/projects";
import type { StepContext } from "./step";
import { hasOwnProgress } from "./tries/progress-file";

/** Fills `copy` from the owner's last commit, and works out how the app runs. It makes no branch. */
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
  await openCheckout(orderFor({ ...project, sharedFiles: [] }, copy.root, confined)).create({
    kind: "linked",
    commit: base,
  });
  // From the copy, since that is what the commands will run on.
  const spec = await findSpec(copy.folder, project.setUp);
  await updateProject(project.id, { spec });
  return ok({
    branch: branchName(goal),
    target: await currentBranch(project.folder),
    base,
    head: base,
    spec: withCommands(spec, project.commands),
    firstPage: null,
    setUpTurn: null,
    confined,
    unsavedFiles: (await listToSave(project.folder)).files.length,
    gitFolder: await sharedGitFolder(project.folder),
    hasOwnProgress: await hasOwnProgress(project.folder, base),
  });
}
