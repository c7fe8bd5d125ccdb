import { chooseApproach } from "../../agents/roles/advise";
import { actions } from "../../domain/actions/action-table";
import type { Goal } from "../../domain/goals/goal";
import { both, type GoalChange } from "../../domain/goals/goal-change";
import type { Proposal } from "../../domain/goals/proposal";
import type { Task } from "../../domain/goals/task";
import { askingAboutStep, engineActs } from "../engine-acts";
import { openGoalCheckout } from "../goal-checkout";
import { type EngineStep, type StepContext, taskOf } from "../step";
import { cutShort, notAllowed } from "../stops";
import { replaceTask } from "../task-order";

/** A task that the quick lane would not take, or could not do, is never lost: it ends up in the full loop. */
export const refer: EngineStep = {
  actionId: null,
  async run(context) {
    const task = taskOf(context.goal);
    if (task.lane === "architect") return referToArchitect(context, task);
    return task.lane === "owner" ? referToOwner(context, task) : handOver(context, task);
  },
};

function handOver(context: StepContext, task: Task): Promise<GoalChange> {
  const asking = askingAboutStep("refer");
  return engineActs(
    context,
    { actionId: actions.handOver.id, payload: { step: "refer", task: task.number }, asking },
    async () => both(toFullLoop(context.goal, task, null), { events: [{ type: "handed-over", task: task.number }] }),
  );
}

function referToOwner(context: StepContext, task: Task): Promise<GoalChange> {
  const { number, title } = task;
  const asking = {
    subject: { kind: "unclear-task", task: number, title },
    fingerprint: `unclear-task:${number}`,
  } as const;
  return engineActs(
    context,
    { actionId: actions.askOwner.id, payload: { question: title }, asking },
    async () =>
      toFullLoop(context.goal, task, "The task is not clear. The owner leaves it to you: take its simplest meaning."),
    async (declined) => followOwner(context.goal, task, declined),
  );
}

/** The architect's approach is stored first, so that it is paid for once and the owner approves exactly those words. */
async function referToArchitect(context: StepContext, task: Task): Promise<GoalChange> {
  const { goal } = context;
  const { number, title, guidance: approach } = task;
  if (approach === null) {
    const asking = askingAboutStep("refer");
    return engineActs(
      context,
      { actionId: actions.secondOpinion.id, payload: { step: "refer", task: number }, asking },
      async () => {
        const advice = await chooseApproach(openGoalCheckout(context).turnContext, goal, task);
        return advice.ok
          ? { set: { tasks: replaceTask(goal, { ...task, guidance: advice.value.summary }) } }
          : cutShort(advice);
      },
    );
  }
  const asking = {
    subject: { kind: "approach", task: number, title, approach },
    fingerprint: `approach:${number}`,
  } as const;
  return engineActs(
    context,
    {
      actionId: actions.editTask.id,
      traits: ["architecture-decision"],
      payload: { step: "refer", task: number },
      asking,
    },
    async () => toFullLoop(goal, task, approach),
    async (declined) => followOwner(goal, task, declined),
  );
}

function followOwner(goal: Goal, task: Task, proposal: Proposal): GoalChange {
  if (!proposal.reason) return notAllowed({ status: "declined", proposal });
  return both(toFullLoop(goal, task, `The owner says: ${proposal.reason}`), { spends: [proposal.id] });
}

function toFullLoop(goal: Goal, task: Task, guidance: string | null): GoalChange {
  const tier = task.tier === "trivial" ? "low" : task.tier;
  return { set: { tasks: replaceTask(goal, { ...task, lane: "full-loop", tier, guidance }) } };
}
