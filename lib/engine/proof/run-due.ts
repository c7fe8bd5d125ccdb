import { isDeepStrictEqual } from "node:util";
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
import { followRenamings, withFollowedSetUps } from "./following/follow-renamings";
import { neededHosts, withoutHosts } from "./honesty/needed-hosts";
import { type PromiseRun, promisesToKeep } from "./promises";
import { type CheckToRun, runChecks } from "./run-checks";

type Due = { to: string; due: Criterion[]; endsPromises?: string[]; asItLands?: boolean };
type Followed = Pick<PromiseRun, "followed">;
type DueRuns = {
  runs: (Criterion & { now: CheckRun })[];
  promises: (Omit<RunnablePromise, "followed"> & Followed & { now: CheckRun; isMeantToEnd: boolean })[];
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
  const asDue = ({ check, before, after, takesOut }: Criterion, followed: Followed[]): CheckToRun => ({
    check: withFollowedSetUps(required(check, "check"), followed),
    known: after ?? before,
    takesOut,
    shown: "replay",
  });
  const isSuspect = hasFlickered(goal);
  const ran = await runChecks<CheckToRun>(
    checkout,
    [
      ...due.map((criterion) => asDue(criterion, held)),
      ...held.map(({ check, followed }) => ({ check: followed ?? check, until, shown: "if-failed" as const })),
    ],
    { isSuspect },
  );

  const promises: DueRuns["promises"] = [];
  for (const [index, promise] of held.entries()) {
    const isMeantToEnd = endsPromises.includes(promise.id);
    const first = required(ran[due.length + index], "run").now;
    const { run, followed } = await followRenamings(judged, promise, first, () => disarm(checkout, goal, to));
    // Once one promise is truly broken the try goes back anyway, so the rest are not each run five times.
    const isExpected = isMeantToEnd || promises.some((each) => each.now.outcome === "red" && !each.isMeantToEnd);
    const now = await steadyPromise(judged, { ...promise, check: followed ?? promise.check }, run, isExpected);
    promises.push({ ...promise, now, followed, isMeantToEnd });
  }

  const runs: DueRuns["runs"] = [];
  for (const [index, criterion] of due.entries()) {
    const { check, now: first } = required(ran[index], "run");
    const latest = asDue(criterion, promises);
    const [again] = isDeepStrictEqual(latest.check, check) ? [] : await runChecks(checkout, [latest], { isSuspect });
    const now = again?.now ?? first;
    const span = { from: criterion.beforeCommit ?? workspaceOf(goal).base, to };
    runs.push({ ...criterion, now: withoutHosts(now, await neededHosts(checkout.history, span, criterion, now)) });
  }
  return { runs, promises };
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
