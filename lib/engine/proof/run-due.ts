import { freezeScripts } from "../../checkout/files/frozen-scripts";
import { isTestFile } from "../../domain/file-kinds";
import { kindOf } from "../../domain/gates/verdict";
import { type CheckRun, type Criterion, isByEye } from "../../domain/goals/criterion";
import type { Goal } from "../../domain/goals/goal";
import type { RunnablePromise } from "../../domain/goals/promise";
import { onlyAddsLines } from "../../domain/goals/proposal";
import type { GoalCheckout } from "../goal-checkout";
import { checkScripts } from "../judging/judging-scripts";
import { required, workspaceOf } from "../step";
import { steadyPromise } from "./flakes/steady-promise";
import { findingsOf, isUnderSuspicion } from "./flakes/trial-for";
import { runsToClear } from "./flakes/weigh-failures";
import { promisesToKeep } from "./promises";
import { type CheckToRun, runChecks } from "./run-checks";

type Due = { to: string; due: Criterion[]; endsPromises?: string[]; asItLands?: boolean };
type DueRuns = {
  runs: (Criterion & { now: CheckRun })[];
  promises: (RunnablePromise & { now: CheckRun; isMeantToEnd: boolean })[];
};

/** The checks of the criteria that are due, and of the promises, on the version `to`. */
export async function runDue(
  checkout: GoalCheckout,
  goal: Goal,
  { to, due: all, endsPromises = [], asItLands }: Due,
): Promise<DueRuns> {
  const due = all.filter((criterion) => !isByEye(criterion));
  await disarm(checkout, goal, to);
  const held = await promisesToKeep(goal);
  const judged = { checkout, goal, to, asItLands };
  const until = { outcome: "red", runs: isUnderSuspicion("proof", judged) ? runsToClear : 1 } as const;
  const ran = await runChecks<CheckToRun>(
    checkout,
    [
      ...due.map(({ check, before, after, takesOut }) => ({
        check: required(check, "check"),
        known: after ?? before,
        takesOut,
      })),
      ...held.map(({ check }) => ({ check, until })),
    ],
    { isSuspect: hasFlickered(goal) },
  );
  const runOf = (index: number): CheckRun => required(ran[index], "run").now;
  const promises: ((typeof held)[number] & { now: CheckRun; isMeantToEnd: boolean })[] = [];
  for (const [index, promise] of held.entries()) {
    const isMeantToEnd = endsPromises.includes(promise.id);
    // Once one promise is truly broken the try goes back anyway, so the rest are not each run five times.
    const isExpected = isMeantToEnd || promises.some((each) => each.now.outcome === "red" && !each.isMeantToEnd);
    const now = await steadyPromise(judged, promise, runOf(due.length + index), isExpected);
    promises.push({ ...promise, now, isMeantToEnd });
  }
  return { runs: due.map((criterion, index) => ({ ...criterion, now: runOf(index) })), promises };
}

/** Takes away whatever could make a check pass on anything but the work itself. */
async function disarm(checkout: GoalCheckout, goal: Goal, version: string): Promise<void> {
  const { history } = checkout;
  const { base } = workspaceOf(goal);
  // The app's tests have just run, and a test can rewrite the app.
  await checkout.restoreTracked(version);
  await freezeScripts(checkout, checkScripts(goal, version));
  // Nobody is asked about lines added to the app's tests, and one line can silence a test.
  for (const file of await history.changedFiles(base, version)) {
    if (file.change === "changed" && isTestFile(file.path) && onlyAddsLines(file))
      await checkout.files.write(file.path, await history.readAt(base, file.path));
  }
}

function hasFlickered(goal: Goal): boolean {
  return findingsOf("proof", goal).some((finding) => kindOf(finding) === "unreliable");
}
