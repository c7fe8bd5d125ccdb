import { actions } from "../../domain/actions/action-table";
import { blocked } from "../../domain/goals/goal-change";
import { goalCopy } from "../../git/copies/working-copy";
import { moveBranch } from "../../git/history/goal-branch";
import { makeWorkspace } from "../make-workspace";
import type { EngineStep } from "../step";

/** Makes the working copy and its branch. */
export const prepare: EngineStep = {
  actionId: actions.claimTask.id,
  async run(context) {
    const made = await makeWorkspace(context, goalCopy(context.goal.id));
    if (!made.ok) return blocked(made.problem);
    const { base, unsavedFiles } = made.value;
    const branch = await moveBranch(context.project.folder, made.value.branch, base);
    return { set: { workspace: { ...made.value, branch } }, events: [{ type: "copy-made", unsavedFiles }] };
  },
};
