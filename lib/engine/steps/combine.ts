import { actions } from "../../domain/actions/action-table";
import { both } from "../../domain/goals/goal-change";
import { openGoalCheckout } from "../goal-checkout";
import { type EngineStep, required, taskOf, workspaceOf } from "../step";
import { replaceTask } from "../task-order";
import { handIn } from "../tries/take-try";

/** Lays a task that was built ahead on top of all that has been kept since. The gates then judge the two together. */
export const combine: EngineStep = {
  actionId: actions.claimTask.id,
  async run(context) {
    const { goal } = context;
    const { head } = workspaceOf(goal);
    const task = taskOf(goal);
    const { base, tree, account } = required(task.ahead, "early try");
    const checkout = openGoalCheckout(context);
    const taken = { set: { tasks: replaceTask(goal, { ...task, ahead: null }) } };

    // On no branch: it serves only as a patch.
    const early = await context.repository.commit(tree, base, `An early try at task ${task.number}`);
    const combined = (await checkout.replay({ base, head: early }, head))?.[early];
    await checkout.reset(head, combined);
    if (!combined) return both(taken, { events: [{ type: "clashed", task: task.number }] });
    return account ? both(taken, handIn(goal, task, account, await checkout.snapshot())) : taken;
  },
};
