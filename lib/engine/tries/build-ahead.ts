import { actions } from "../../domain/actions/action-table";
import { activeCriteria, type Goal } from "../../domain/goals/goal";
import type { Task } from "../../domain/goals/task";
import { redactAll } from "../../domain/secrets/redact-all";
import { actIfAuto } from "../../policy/approvals/act";
import { transact } from "../../store/database/database";
import { getGoal } from "../../store/goals/goals";
import { goalCopy, innerCopy, type WorkingCopy } from "../../store/home/copy-folders";
import { commitChange } from "../commit-change";
import { type GoalCheckout, withCleanCheckout } from "../goal-checkout";
import { type StepContext, workspaceOf } from "../step";
import { independentTasks } from "../supervision/side-by-side";
import { replaceTask } from "../task-order";
import { takeTry } from "./take-try";

/** Gives each independent task its first try now, in a copy of its own, as far as the limits allow. It never fails. */
export async function buildAhead(context: StepContext): Promise<void> {
  const { goal, project, goalRun } = context;
  const paidFor = goal.tasks.filter(({ ahead }) => ahead?.account).length;
  const triesLeft = goal.design.maxIterations - (goal.attempts.length - goal.capsCountFrom) - paidFor;
  const room = Math.max(0, Math.min(project.limits.atOnce, triesLeft) - 1);
  // A task whose early try came to nothing is simply built in its turn, where the fault is met and told.
  await Promise.allSettled(
    independentTasks(goal)
      .slice(0, room)
      .map((task) => goalRun?.ifRoom(() => startBuilder(context, task))),
  );
}

async function startBuilder(context: StepContext, task: Task): Promise<void> {
  const { goal } = context;
  const action = { actionId: actions.startBuilder.id, payload: { step: "build", task: task.number } };
  await actIfAuto({ ...action, actor: "engine", projectId: goal.projectId, goalId: goal.id }, () =>
    withCleanCheckout(
      context,
      workspaceOf(goal).head,
      (checkout) => tryAt(checkout, context, task),
      sideCopy(goal, task),
    ),
  );
}

async function tryAt(checkout: GoalCheckout, { goal, signal }: StepContext, task: Task): Promise<void> {
  await checkout.ignoreLeftoversOf(goalCopy(goal.id).root);
  const own = activeCriteria(goal).filter(({ number }) => task.criteria.includes(number));
  const installed = await checkout.install();
  // An install may rewrite the list of packages, which is no part of the task.
  await checkout.reset(checkout.workspace.head);
  const tried = installed.ok
    ? await takeTry({ ...checkout, turnContext: { ...checkout.turnContext, isAhead: true } }, goal, task, own)
    : installed;
  if (signal.aborted) return;
  const account = tried.ok ? redactAll(tried.value) : null;
  const ahead = { base: checkout.workspace.head, tree: await checkout.snapshot(), account };
  // Saved at once, since it is paid for. The others are saving theirs too, so the list is read afresh.
  await transact(async () => {
    const tasks = replaceTask(await getGoal(goal.id), { ...task, ahead });
    await commitChange(goal, { set: { tasks }, events: account ? [{ type: "built-ahead", task: task.number }] : [] });
  });
}

export function sideCopy({ id }: Goal, { number }: Task): WorkingCopy {
  return innerCopy(id, `task-${number}`);
}
