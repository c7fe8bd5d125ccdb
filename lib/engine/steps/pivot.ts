import { chooseAnotherApproach } from "../../agents/roles/advise";
import { actions } from "../../domain/actions/action-table";
import type { Goal } from "../../domain/goals/goal";
import type { GoalChange } from "../../domain/goals/goal-change";
import { redact } from "../../domain/secrets/redact";
import { openGoalCheckout, unkeptTree } from "../goal-checkout";
import { attemptOf, type EngineStep, taskOf, workspaceOf } from "../step";
import { cutShort } from "../stops";
import { describeHistory } from "../supervision/past-tries";
import { replaceTask } from "../task-order";

/** Starts the task again from the last good commit, in a way that the architect chooses. The old tries stay on record. */
export const pivot: EngineStep = {
  actionId: actions.handOver.id,
  async run(context) {
    const { goal } = context;
    const { head } = workspaceOf(goal);
    const checkout = openGoalCheckout(context);
    await checkout.reset(head);
    const advice = await chooseAnotherApproach(
      checkout.turnContext,
      goal,
      taskOf(goal),
      describeHistory(goal.attempts),
    );
    if (advice.ok) return recordPivot(goal, redact(advice.value.summary));
    await checkout.reset(head, unkeptTree(context));
    return cutShort(advice);
  },
};

function recordPivot(goal: Goal, approach: string): GoalChange {
  const task = taskOf(goal);
  return {
    set: { tasks: replaceTask(goal, { ...task, newApproach: approach }) },
    attempt: { ...attemptOf(goal), pivot: "made" },
    events: [{ type: "pivoted", task: task.number, approach }],
  };
}
