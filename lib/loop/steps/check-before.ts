import { awaitsFirstRun, type Criterion, checkDetail } from "../../model/criterion";
import type { GoalEvent } from "../../model/event";
import { activeCriteria } from "../../model/goal";
import { blocked, both, type GoalChange } from "../../model/goal-change";
import { ok, type Problem, type Result } from "../../model/problem";
import { actions } from "../../policy/action-table";
import { quoted } from "../../words/count";
import { runStoredCheck } from "../check-files";
import { type Desk, openDesk, unkeptTree } from "../desk";
import { collectOwnerFiles } from "../owner-check-files";
import { askForPrivateFile } from "../share-files";
import { required, type Step, type StepContext, workspaceOf } from "../step";
import { replaceCriteria } from "../task-order";

const nothingToProve: Problem = {
  cause: "Everything on your list is true already, so there is nothing to build or to prove.",
  next: "Nothing in your app changed. Change the list to say what should be different.",
  remedy: "criteria",
};

/** Runs the checks that exist on the app as it is. One that passes already proves nothing about new work. */
export const checkBefore: Step = {
  actionId: actions.runVerification.id,
  async run(context) {
    const { goal } = context;
    const waiting = activeCriteria(goal).filter(awaitsFirstRun);
    if (waiting.length === 0) return blocked(nothingToProve);

    const desk = openDesk(context);
    const checked: Criterion[] = [];
    for (const criterion of waiting) {
      const result = await runOnOldCode(context, desk, criterion);
      if (!result.ok) return blocked(result.problem);
      checked.push(result.value);
    }
    await desk.reset(workspaceOf(goal).head, unkeptTree(context));

    const output = checked.map(({ before }) => (before?.outcome === "red" ? before.excerpt : "")).join("\n");
    const question = await askForPrivateFile(context, output, { guess: false });
    if (question) return question;
    const recorded: GoalChange = { set: { criteria: replaceCriteria(goal, checked) } };
    const unrunnable = checked.find(({ before }) => before?.outcome === "could-not-check");
    return both(recorded, unrunnable ? blocked(couldNotCheck(unrunnable)) : { events: [ranBefore(checked)] });
  },
};

export function ranBefore(criteria: Criterion[]): GoalEvent {
  const red = criteria.filter(({ before }) => before?.outcome === "red").length;
  return { type: "checks-run-before", red, alreadyTrue: criteria.length - red };
}

async function runOnOldCode(
  { goal, project }: StepContext,
  desk: Desk,
  criterion: Criterion,
): Promise<Result<Criterion>> {
  let check = required(criterion.check, "check");
  if (check.kind === "command" && check.author === "owner") {
    const files = await collectOwnerFiles(
      project.folder,
      check.command,
      goal.tasks.flatMap((task) => task.files),
    );
    if (!files.ok) return files;
    check = { ...check, files: files.value };
  }
  const beforeCommit = criterion.beforeCommit ?? workspaceOf(goal).head;
  await desk.reset(beforeCommit);
  return ok({ ...criterion, check, beforeCommit, before: await runStoredCheck(desk, check) });
}

function couldNotCheck({ text, check, before }: Criterion): Problem {
  return {
    cause: `We could not run the check for ${quoted(text)}.`,
    next: "Nothing in your app changed. Correct the check, or start again and let the tester write one.",
    remedy: "criteria",
    details: `${check && checkDetail(check)}\n${before?.excerpt}`,
  };
}
