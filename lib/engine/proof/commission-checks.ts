import { type TesterAnswer, type TesterJob, writeChecks, writeSteps } from "../../agents/roles/write-checks";
import type { TurnResult } from "../../agents/run-role";
import { readSteps } from "../../browser/grammar/read-steps";
import { stepFaultWords } from "../../browser/grammar/step-fault";
import { setUpFaults } from "../../browser/set-ups/set-up-faults";
import { type CheckSetUp, isSameName } from "../../domain/goals/check-set-up";
import { type Criterion, setUpsOf } from "../../domain/goals/criterion";
import type { Goal } from "../../domain/goals/goal";
import { warningsIn } from "../../domain/goals/words/warnings";
import { ok } from "../../domain/problem";
import type { GoalCheckout } from "../goal-checkout";
import { required } from "../step";
import { wantsRealCheck } from "./ask-about-taste";
import { runOnOldCode } from "./run-on-old-code";
import { knownSetUps } from "./sample";
import { commandChecks, newTestFiles } from "./testers-files";
import { readSetUps } from "./testers-set-ups";

type Commission = {
  checkout: GoalCheckout;
  goal: Goal;
  criteria: Criterion[];
  commit: string;
  dispute?: TesterJob["dispute"];
  /** For a goal that has not started: steps alone, and only for the criteria that can be seen. */
  isDraft?: boolean;
};

/** The criteria whose checks are new, and the goal's set-ups and warnings with the tester's added. */
export type Commissioned = { checked: Criterion[] } & Pick<Goal, "setUps" | "warnings">;

/**
 * Has the tester write checks on `commit`, and runs each there before taking it. What is wrong goes back to the tester
 * within the same turn. A tester who upholds a disputed check gives no new one.
 */
export async function commissionChecks(commission: Commission): Promise<TurnResult<Commissioned>> {
  const { checkout, goal, criteria, dispute, isDraft } = commission;
  const known = await knownSetUps(goal);
  const unchanged = { checked: [], setUps: goal.setUps, warnings: goal.warnings };
  let result: Commissioned = unchanged;
  // The fault of a disputed check may lie in its set-up.
  const disputed = dispute ? criteria.flatMap(({ check }) => setUpsOf(check)) : [];
  const among = (setUps: CheckSetUp[], { name }: CheckSetUp): boolean =>
    setUps.some((each) => isSameName(each.name, name));
  const fixed = known.filter((each) => !among(disputed, each));
  let warnedOfGreen = false;

  const review = async (answer: TesterAnswer): Promise<string | null> => {
    result = unchanged;
    if (dispute && answer.checks.length === 0) return null;
    const written = await readSetUps(answer.setups, fixed);
    if (typeof written === "string") return written;
    const setUps = [...goal.setUps.filter((each) => !among(written, each)), ...written];
    const tried = await tryChecks({ ...commission, goal: { ...goal, setUps } }, answer.checks);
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
    result = { checked: tried, setUps, warnings: [...new Set([...goal.warnings, ...warningsIn(answer)])] };
    return null;
  };
  const pages = (await checkout.hasPages()) ? { hasAccount: checkout.hasAccount } : null;
  const answered = await (isDraft ? writeSteps : writeChecks)(checkout.turnContext, goal, {
    criteria,
    pages,
    setUps: known,
    dispute,
    review,
  });
  return answered.ok ? ok(result) : answered;
}

/** The criteria with their checks run, or a correction for the tester. */
async function tryChecks(commission: Commission, named: TesterAnswer["checks"]): Promise<Criterion[] | string> {
  const { checkout, goal, commit, dispute, isDraft } = commission;
  const byEye = commission.criteria.filter(({ number }) =>
    named.some((each) => each.criterion === number && each.by_eye),
  );
  const refused = byEye.find((criterion) => dispute || wantsRealCheck(goal, criterion));
  if (refused) return `The owner will not judge criterion ${refused.number} by eye. Check what can be checked of it.`;
  const criteria = commission.criteria.filter((criterion) => !byEye.includes(criterion));
  const known = await knownSetUps(goal);
  const stepsOf = ({ number }: Criterion): string[] => named.find(({ criterion }) => criterion === number)?.steps ?? [];
  const seen: Criterion[] = [];
  for (const criterion of criteria.filter((each) => stepsOf(each).length > 0)) {
    const { lines, faults: unclear } = readSteps(stepsOf(criterion));
    const faults = [...unclear, ...setUpFaults(lines, known)];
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
  const tried = await runOnOldCode(checkout, goal, fresh, commit);
  await checkout.reset(commit);
  for (const file of written) await checkout.files.write(file.path, file.content);
  // An app that will not start is not the tester's to mend. The goal stops on it, with the cause.
  const unrun = tried.find(({ before }) => before?.outcome === "could-not-check" && !before.next);
  const suggested = byEye.map((each): Criterion => ({ ...each, check: { kind: "by-eye", isSuggested: true } }));
  if (!unrun) return [...tried, ...suggested];
  const { stoppedAt, cause, excerpt } = required(unrun.before, "run");
  return `The check for criterion ${unrun.number} could not be run:\n${stoppedAt ? stepFaultWords(stoppedAt) : [cause, excerpt].filter(Boolean).join("\n")}`;
}
