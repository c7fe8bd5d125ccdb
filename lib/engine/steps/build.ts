import { needsNoModel } from "../../agents/direct-builder";
import { actions } from "../../domain/actions/action-table";
import { both, type GoalChange } from "../../domain/goals/goal-change";
import { repairKind } from "../../domain/goals/task";
import { wordsReadBy } from "../../domain/goals/words/owners-words";
import { commandsOf } from "../../domain/projects/part-commands";
import { openGoalCheckout } from "../goal-checkout";
import { type EngineStep, type StepContext, taskOf, workspaceOf } from "../step";
import { cutShort } from "../stops";
import { relevantCriteria } from "../task-order";
import { buildAhead } from "../tries/build-ahead";
import { handIn, takeTry } from "../tries/take-try";

/** One try at the task, on top of whatever earlier tries left. Whatever the builder says, the gates judge what is there. */
export const build: EngineStep = {
  actionId(goal) {
    const task = taskOf(goal);
    if (needsNoModel(task, commandsOf(workspaceOf(goal).spec))) return actions.fixDirectly.id;
    return task.kind === repairKind ? actions.handOver.id : actions.startBuilder.id;
  },
  async run(context) {
    const others = buildAhead(context);
    return buildFirst(context).finally(() => others);
  },
};

async function buildFirst(context: StepContext): Promise<GoalChange> {
  const { goal } = context;
  const task = taskOf(goal);
  const checkout = openGoalCheckout(context);
  const tried = await takeTry(checkout, goal, task, relevantCriteria(goal, task));
  const change = tried.ok ? handIn(goal, task, tried.value, await checkout.snapshot()) : cutShort(tried);
  // A turn that a problem ended may never have reached a model.
  const hasRead = (tried.ok || !tried.problem) && !needsNoModel(task, commandsOf(checkout.workspace.spec));
  return hasRead ? both(change, { set: { wordsRead: wordsReadBy("implementer", goal) } }) : change;
}
