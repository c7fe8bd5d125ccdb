import { type NamedCheck, type TesterJob, writeChecks, writeSteps } from "../../agents/roles/write-checks";
import type { TurnResult } from "../../agents/run-role";
import { readSteps } from "../../browser/grammar/read-steps";
import { stepFaultWords } from "../../browser/grammar/step-fault";
import type { Criterion } from "../../domain/goals/criterion";
import type { Goal } from "../../domain/goals/goal";
import { ok } from "../../domain/problem";
import type { GoalCheckout } from "../goal-checkout";
import { required } from "../step";
import { runOnOldCode } from "./run-on-old-code";
import { commandChecks, newTestFiles } from "./testers-files";

type Commission = {
  checkout: GoalCheckout;
  goal: Goal;
  criteria: Criterion[];
  commit: string;
  dispute?: TesterJob["dispute"];
  /** For a goal that has not started: steps alone, and only for the criteria that can be seen. */
  isDraft?: boolean;
};

/**
 * Has the tester write checks on `commit`, and runs each there before taking it. What is wrong goes back to the tester
 * within the same turn. Gives the criteria whose checks are new; a tester who upholds a disputed check gives none.
 */
export async function commissionChecks(commission: Commission): Promise<TurnResult<Criterion[]>> {
  const { checkout, goal, criteria, dispute, isDraft } = commission;
  let checked: Criterion[] = [];
  let warnedOfGreen = false;

  const review = async (named: NamedCheck[]): Promise<string | null> => {
    checked = [];
    if (dispute && named.length === 0) return null;
    const tried = await tryChecks(commission, named);
    if (typeof tried === "string") return tried;
    const green = tried
      .filter(({ before }) => before?.outcome === "green")
      .map(({ number }) => number)
      .join(", ");
    if (green && dispute) return "The repaired check passes on the old code, so it proves nothing.";
    if (green && !warnedOfGreen) {
      warnedOfGreen = true;
      return `The check for criterion ${green} passes already, so it proves nothing. Make it test the missing behaviour. If the app really does this already, call finish again with the same checks.`;
    }
    checked = tried;
    return null;
  };
  const pages = (await checkout.hasPages()) ? { hasAccount: checkout.hasAccount } : null;
  const answered = await (isDraft ? writeSteps : writeChecks)(checkout.turnContext, goal, {
    criteria,
    pages,
    dispute,
    review,
  });
  return answered.ok ? ok(checked) : answered;
}

/** The criteria with their checks run, or a correction for the tester. */
async function tryChecks(commission: Commission, named: NamedCheck[]): Promise<Criterion[] | string> {
  const { checkout, criteria, commit, isDraft } = commission;
  const stepsOf = ({ number }: Criterion): string[] => named.find(({ criterion }) => criterion === number)?.steps ?? [];
  const seen: Criterion[] = [];
  for (const criterion of criteria.filter((each) => stepsOf(each).length > 0)) {
    const { lines, faults } = readSteps(stepsOf(criterion));
    if (faults.length > 0) return `Criterion ${criterion.number}: ${faults.map(stepFaultWords).join(" ")}`;
    seen.push({ ...criterion, check: { kind: "steps", author: "tester", steps: lines } });
  }
  const tree = await checkout.snapshot();
  const written = await newTestFiles(checkout, commit, tree);
  const unseen = isDraft ? [] : criteria.filter((each) => stepsOf(each).length === 0);
  const byCommand = named.filter(({ criterion }) => unseen.some(({ number }) => number === criterion));
  const tested = await commandChecks({ ...commission, criteria: unseen }, byCommand, { tree, written });
  if (typeof tested === "string") return tested;

  const fresh = [...seen, ...tested].map((criterion) => ({ ...criterion, beforeCommit: commit }));
  const tried = await runOnOldCode(checkout, fresh, commit);
  await checkout.reset(commit);
  for (const file of written) await checkout.files.write(file.path, file.content);
  // An app that will not start is not the tester's to mend. The goal stops on it, with the cause.
  const unrun = tried.find(({ before }) => before?.outcome === "could-not-check" && !before.next);
  if (!unrun) return tried;
  const { stoppedAt, excerpt } = required(unrun.before, "run");
  return `The check for criterion ${unrun.number} could not be run:\n${stoppedAt ? stepFaultWords(stoppedAt) : excerpt}`;
}
