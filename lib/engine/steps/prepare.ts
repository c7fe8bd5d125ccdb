import { actions } from "../../domain/actions/action-table";
import { blocked } from "../../domain/goals/goal-change";
import { goalCopy } from "../../store/home/copy-folders";
import { makeWorkspace } from "../make-workspace";
import type { EngineStep } from "../step";

/** Makes the working copy and its branch. */
export const prepare: EngineStep = {
  actionId: actions.claimTask.id,
  async run(context) {
    const made = await makeWorkspace(context, goalCopy(context.goal.id));
    if (!made.ok) return blocked(made.problem);
    const { base, unsavedFiles } = made.value;
    const branch = await context.repository.moveBranch(made.value.branch, base);
    return {
      set: { phase: "taking-baseline", workspace: { ...made.value, branch } },
      events: [{ type: "copy-made", unsavedFiles }],
    };
  },
};
