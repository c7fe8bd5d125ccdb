import { needsNoModel } from "../../agents/direct-builder";
import { both, type GoalChange } from "../../model/goal-change";
import { wordsReadBy } from "../../model/owners-words";
import { commandsOf } from "../../model/part-commands";
import { repairKind } from "../../model/task";
import { actions } from "../../policy/action-table";
import { buildAhead } from "../build-ahead";
import { openDesk } from "../desk";
import { type Step, type StepContext, taskOf, workspaceOf } from "../step";
import { cutShort } from "../stops";
import { handIn, takeTry } from "../take-try";
import { relevantCriteria } from "../task-order";

/** One try at the task, on top of whatever earlier tries left. Whatever the builder says, the gates judge what is there. */
export const build: Step = {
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
  const desk = openDesk(context);
  const tried = await takeTry(desk, goal, task, relevantCriteria(goal, task));
  const change = tried.ok ? handIn(goal, task, tried.value, await desk.checkout.snapshot()) : cutShort(tried);
  // A turn that a problem ended may never have reached a model.
  const hasRead = (tried.ok || !tried.problem) && !needsNoModel(task, commandsOf(desk.workspace.spec));
  return hasRead ? both(change, { set: { wordsRead: wordsReadBy("implementer", goal) } }) : change;
}
