import { stepFaultWords } from "../../browser/grammar/step-fault";
import { actions } from "../../domain/actions/action-table";
import { awaitsFirstRun, type Criterion, checkDetail } from "../../domain/goals/criterion";
import { activeCriteria } from "../../domain/goals/goal";
import { blocked, both, type GoalChange } from "../../domain/goals/goal-change";
import { changesPassAlready } from "../../domain/goals/reopen";
import { ok, type Problem, type Result } from "../../domain/problem";
import { quoted } from "../../wording/count";
import { openGoalCheckout, unkeptTree } from "../goal-checkout";
import { fakedServices } from "../proof/honesty/faked-services";
import { collectOwnerFiles } from "../proof/owner-check-files";
import { runOnOldCode } from "../proof/run-on-old-code";
import { type EngineStep, type StepContext, workspaceOf } from "../step";
import { replaceCriteria } from "../task-order";
import { askForPrivateFile } from "../tries/share-files";

const nothingToProve: Problem = {
  cause: "Everything on your list is true already, so there is nothing to build or to prove.",
  next: "Nothing in your app changed. Change the list to say what should be different.",
  remedy: "criteria",
};

const nothingToChange: Problem = {
  cause: "The check for your change passes on the work as it is, so nothing was built.",
  next: "It may have missed your point. Say in a hint what you see and what you want, and the tester writes a new one. Or take your request back.",
  remedy: "hint",
};

/** Runs the checks that exist on the app as it is. One that passes already proves nothing about new work. */
export const checkBefore: EngineStep = {
  actionId: actions.runVerification.id,
  async run(context) {
    const { goal } = context;
    const waiting = activeCriteria(goal).filter(awaitsFirstRun);
    if (waiting.length === 0) return blocked(changesPassAlready(goal) ? nothingToChange : nothingToProve);

    const checkout = openGoalCheckout(context);
    const ready: Criterion[] = [];
    for (const criterion of waiting) {
      const result = await withOwnersFiles(context, criterion);
      if (!result.ok) return blocked(result.problem);
      ready.push(result.value);
    }
    const checked = await runOnOldCode(checkout, goal, ready, workspaceOf(goal).head);
    await checkout.reset(workspaceOf(goal).head, unkeptTree(context));

    const output = checked.map(({ before }) => (before?.outcome === "red" ? before.excerpt : "")).join("\n");
    const question = await askForPrivateFile(context, output, { guess: false });
    if (question) return question;
    return both({ set: { criteria: replaceCriteria(goal, checked) } }, ranBefore(checked));
  },
};

export function ranBefore(criteria: Criterion[]): GoalChange {
  const unrunnable = criteria.find(({ before }) => before?.outcome === "could-not-check");
  if (unrunnable) return blocked(couldNotCheck(unrunnable));
  const red = criteria.filter(({ before }) => before?.outcome === "red").length;
  const alreadyTrue = criteria.filter(({ before }) => before?.outcome === "green").length;
  return { events: red + alreadyTrue > 0 ? [{ type: "checks-run-before", red, alreadyTrue }] : [] };
}

async function withOwnersFiles({ goal, repository }: StepContext, criterion: Criterion): Promise<Result<Criterion>> {
  const { check } = criterion;
  if (check?.kind !== "command" || check.author !== "owner") return ok(criterion);
  const files = await collectOwnerFiles(
    repository.files,
    check.command,
    goal.tasks.flatMap((task) => task.files),
  );
  if (!files.ok) return files;
  const fakes = fakedServices(files.value);
  return ok({ ...criterion, check: { ...check, files: files.value, ...(fakes.length > 0 && { fakes }) } });
}

function couldNotCheck({ text, check, before }: Criterion): Problem {
  const opening = before?.unreliable
    ? `The check for ${quoted(text)} is unreliable.`
    : `We could not run the check for ${quoted(text)}.`;
  const cause = [opening, before?.stoppedAt ? stepFaultWords(before.stoppedAt) : before?.cause]
    .filter(Boolean)
    .join(" ");
  const details = `${check && checkDetail(check)}\n${before?.excerpt}`;
  if (before?.next)
    return { cause, next: `Nothing in your app changed. ${before.next}`, remedy: "project-settings", details };
  const next = "Nothing in your app changed. Correct the check, or start again and let the tester write one.";
  return { cause, next, remedy: "criteria", details };
}
