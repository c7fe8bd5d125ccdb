import { actions } from "../../policy/action-table";
import { branchName, deleteBranch } from "../../workspace/goal-branch";
import { goalCopy, removeCopy } from "../../workspace/working-copy";
import { cleanCopy } from "../desk";
import type { Step } from "../step";

/** An accepted or discarded goal leaves no working copy and no branch behind. */
export const tidy: Step = {
  actionId: actions.cleanUp.id,
  async run({ goal, project }) {
    await removeCopy(project.folder, cleanCopy(goal.id));
    await removeCopy(project.folder, goalCopy(goal.id));
    await deleteBranch(project.folder, goal.workspace?.branch ?? branchName(goal));
    return { set: { tidied: true } };
  },
};
