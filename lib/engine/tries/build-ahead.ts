import { existsSync } from "node:fs";
import { actions } from "../../domain/actions/action-table";
import { activeCriteria, type Goal } from "../../domain/goals/goal";
import type { Task } from "../../domain/goals/task";
import { redactAll } from "../../domain/secrets/redact-all";
import { shareIgnored } from "../../git/copies/snapshot";
import { goalCopy, innerCopy, removeCopy, type WorkingCopy } from "../../git/copies/working-copy";
import { actIfAuto } from "../../policy/approvals/act";
import { transact } from "../../store/database/database";
import { getGoal } from "../../store/goals/goals";
import { commitChange } from "../commit-change";
import { type Desk, withCleanDesk } from "../desk";
import { type StepContext, workspaceOf } from "../step";
import { independentTasks } from "../supervision/side-by-side";
import { replaceTask } from "../task-order";
import { takeTry } from "./take-try";

/** Gives each independent task its first try now, in a copy of its own, as far as the limits allow. It never fails. */
export async function buildAhead(context: StepContext): Promise<void> {
  const { goal, project, shift } = context;
  const paidFor = goal.tasks.filter(({ ahead }) => ahead?.account).length;
  const triesLeft = goal.design.maxIterations - (goal.attempts.length - goal.capsCountFrom) - paidFor;
  const room = Math.max(0, Math.min(project.limits.atOnce, triesLeft) - 1);
  // A task whose early try came to nothing is simply built in its turn, where the fault is met and told.
  await Promise.allSettled(
    independentTasks(goal)
      .slice(0, room)
      .map((task) => shift?.ifRoom(() => startBuilder(context, task))),
  );
}

/** A process that was killed leaves them behind. */
export async function removeSideCopies(projectFolder: string, goal: Goal): Promise<void> {
  for (const copy of goal.tasks.map((task) => sideCopy(goal, task)))
    if (existsSync(copy.root)) await removeCopy(projectFolder, copy);
}

async function startBuilder(context: StepContext, task: Task): Promise<void> {
  const { goal } = context;
  const action = { actionId: actions.startBuilder.id, payload: { step: "build", task: task.number } };
  await actIfAuto({ ...action, actor: "engine", projectId: goal.projectId, goalId: goal.id }, () =>
    withCleanDesk(context, workspaceOf(goal).head, (desk) => tryAt(desk, context, task), sideCopy(goal, task)),
  );
}

async function tryAt(desk: Desk, { goal, signal }: StepContext, task: Task): Promise<void> {
  await shareIgnored(goalCopy(goal.id), desk.copy);
  const own = activeCriteria(goal).filter(({ number }) => task.criteria.includes(number));
  const installed = await desk.checkout.install();
  // An install may rewrite the list of packages, which is no part of the task.
  await desk.checkout.reset(desk.workspace.head);
  const tried = installed.ok
    ? await takeTry({ ...desk, site: { ...desk.site, isAhead: true } }, goal, task, own)
    : installed;
  if (signal.aborted) return;
  const account = tried.ok ? redactAll(tried.value) : null;
  const ahead = { base: desk.workspace.head, tree: await desk.checkout.snapshot(), account };
  // Saved at once, since it is paid for. The others are saving theirs too, so the list is read afresh.
  await transact(async () => {
    const tasks = replaceTask(await getGoal(goal.id), { ...task, ahead });
    await commitChange(goal, { set: { tasks }, events: account ? [{ type: "built-ahead", task: task.number }] : [] });
  });
}

function sideCopy({ id }: Goal, { number }: Task): WorkingCopy {
  return innerCopy(id, `task-${number}`);
}
