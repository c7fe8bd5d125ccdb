import { actions } from "../../domain/actions/action-table";
import { openGoalCheckout } from "../goal-checkout";
import { type EngineStep, required, workspaceOf } from "../step";

/** Goes back to the work as it was proven: the same commit, with the same evidence. Nothing is run, and no model is called. */
export const takeBack: EngineStep = {
  actionId: actions.claimTask.id,
  async run(context) {
    const { goal, repository } = context;
    const { attempts, ...proven } = required(goal.earlierRound, "earlier round");
    const workspace = required(proven.workspace, "workspace");
    const branch = await repository.moveBranch(workspaceOf(goal).branch, workspace.head);
    await openGoalCheckout(context).reset(workspace.head);

    // What the request brought stays on record, so that no number is used twice.
    const criteria = goal.criteria
      .filter(({ number }) => number > proven.criteria.length)
      .map((each) => ({
        ...each,
        check: null,
        before: null,
        after: null,
        withdrawn: true,
        givenUp: false,
        takenBack: true,
      }));
    const tasks = goal.tasks
      .filter(({ number, ready, tier }) => number > proven.tasks.length && ready && tier !== null)
      .map((task) => ({ ...task, state: "dropped" as const, commit: null, ahead: null, retiredTests: [] }));
    return {
      set: {
        ...proven,
        phase: "delivering",
        workspace: { ...workspace, branch },
        criteria: [...proven.criteria, ...criteria],
        tasks: [...proven.tasks, ...tasks],
        earlierRound: null,
      },
      dropsAttemptsAfter: attempts,
      events: [{ type: "changes-taken-back" }],
    };
  },
};
