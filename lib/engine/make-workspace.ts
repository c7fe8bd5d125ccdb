import type { GoalWorkspace } from "../domain/goals/goal";
import { fail, ok, type Result } from "../domain/problem";
import { withCommands } from "../domain/projects/part-commands";
import type { WorkingCopy } from "../store/home/copy-folders";
import { updateProject } from "../store/projects/projects";
import { branchName } from "./branch-name";
import { openBareCheckout } from "./goal-checkout";
import type { StepContext } from "./step";
import { hasOwnProgress } from "./tries/progress-file";

/** Fills `copy` from the owner's last commit, and works out how the app runs. It makes no branch. */
export async function makeWorkspace(context: StepContext, copy: WorkingCopy): Promise<Result<GoalWorkspace>> {
  const { goal, project, confined, repository } = context;
  const start = await repository.startingPoint();
  if (!start) {
    return fail("Your app has no saved version to start from.", "Save your changes, then try again.", {
      remedy: "save-changes",
    });
  }
  const checkout = openBareCheckout(context, copy);
  await checkout.create({ kind: "linked", commit: start.base });
  // From the copy, since that is what the commands will run on.
  const spec = await checkout.detectSpec();
  await updateProject(project.id, { spec });
  return ok({
    branch: branchName(goal),
    ...start,
    head: start.base,
    spec: withCommands(spec, project.commands),
    firstPage: null,
    hadSetUpTurn: false,
    confined,
    hasOwnProgress: await hasOwnProgress(repository, start.base),
  });
}
