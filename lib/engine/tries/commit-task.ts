import type { Goal, GoalWorkspace } from "../../domain/goals/goal";
import type { GoalChange } from "../../domain/goals/goal-change";
import { type Task, tasksAfter } from "../../domain/goals/task";
import type { AppSpec } from "../../domain/projects/app-spec";
import { redact } from "../../domain/secrets/redact";
import { listed } from "../../wording/projects/app-spec";
import { openGoalCheckout } from "../goal-checkout";
import { withRuns } from "../judging/run-work";
import { promisesEndedBy, withPromiseRuns } from "../proof/promises";
import { attemptOf, required, type StepContext, taskOf, workspaceOf } from "../step";
import { replaceTask } from "../task-order";

/** One atomic commit, made by the engine. Its parent comes from the database, so running twice makes no second one. */
export async function commitTask(context: StepContext): Promise<GoalChange> {
  const { goal, repository } = context;
  const workspace = workspaceOf(goal);
  const task = taskOf(goal);
  const attempt = attemptOf(goal);
  const tree = required(attempt.tree, "snapshot");
  const { commands, checks, changedApp, retiredTests, promises } = required(attempt.results, "results");

  const hasChanges = (await repository.changedFiles(workspace.head, tree)).length > 0;
  const commit = hasChanges
    ? await repository.commit(tree, workspace.head, redact(message(goal, task, changedApp)))
    : null;
  const head = commit ?? workspace.head;
  const branch = await repository.moveBranch(workspace.branch, head);
  const checkout = openGoalCheckout(context);
  await checkout.reset(head);
  const spec = await checkout.spec();

  return {
    set: {
      // A part or a service that the task added is past the gates now.
      workspace: { ...workspace, branch, head, spec, firstPage: withNewSettings(workspace, spec) },
      tasks: replaceTask(goal, { ...task, state: changedApp ? "kept" : "not-needed", commit, retiredTests }),
      criteria: withRuns(goal, checks),
      promises: withPromiseRuns(goal, promises, promisesEndedBy(goal, attempt)),
      lastKept: commands,
    },
    attempt: { ...attempt, state: "kept", results: null },
    events: [
      changedApp
        ? { type: "kept", task: task.number, of: goal.tasks.length }
        : { type: "task-not-needed", task: task.number },
    ],
    // Leave to change a file ends with its task.
    spends: goal.proposals
      .filter(
        ({ subject }) =>
          subject.kind === "edit-file" && !tasksAfter(goal, task).some(({ number }) => number === subject.task),
      )
      .map(({ id }) => id),
  };
}

/** Our copy gives the work settings that the live app does not have yet. */
function withNewSettings(
  { firstPage, spec: before }: GoalWorkspace,
  { settings }: AppSpec,
): GoalWorkspace["firstPage"] {
  const added = settings.filter(
    ({ name, source }) => source !== "app" && !before.settings.some((old) => old.name === name),
  );
  if (!firstPage || added.length === 0) return firstPage;
  const note = `The work reads ${listed(added.map(({ name }) => name))}, which your live app may need too. We did not check that it has ${added.length === 1 ? "that setting" : "those settings"}.`;
  return { ...firstPage, notes: [...firstPage.notes, note] };
}

function message(goal: Goal, task: Task, changedApp: boolean): string {
  const title = changedApp ? task.title : `Add the checks for: ${task.title}`;
  const served = goal.criteria.filter(({ number }) => task.criteria.includes(number)).map(({ text }) => `- ${text}`);
  const subject = [...title.replace(/\s+/g, " ")].slice(0, 72).join("");
  return `${subject}\n\nGoal: ${goal.text}\n\nToward:\n${served.join("\n")}\n\nWheelhouse-Goal: ${goal.id}\n`;
}
