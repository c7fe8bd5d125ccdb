import { setTimeout } from "node:timers/promises";
import { unexpected } from "../domain/problem";
import { dayOf, mondayOf } from "../domain/projects/week";
import { setPlaceLimit } from "../engine/run/places";
import { settleFolder } from "../git/change/settle-folder";
import { listRunnableGoals } from "../store/goals/goals";
import { claimJob, enqueueJob, finishJob, recoverJobs } from "../store/jobs";
import { listProjects } from "../store/projects/projects";
import { buildersAtOnce } from "../store/settings";
import { clearDeadLooks, looksEnded } from "./jobs/look-at-app";
import { operate } from "./operate";
import { clearDeadPreviews, previewsEnded } from "./preview/run-preview";
import { runJob } from "./run-job";
import { type Runs, startEachOnce } from "./start-each-once";
import { folderWatcher } from "./watch-folders";
import { writeWeeklyReports } from "./weekly-reports";

const pollMs = 200;
const foldersMs = 2000;
const inspectionMs = 10 * 60_000;
/** Steps end their processes when told to stop. One that does not is repeatable, so it is not waited for. */
const graceMs = 3000;
const settleEveryMs = 10_000;

/** A page says how these jobs stand, so it must hear when they end. */
const shownOnPages = ["install-agent", "sign-in-agent", "check-promises"];

/** Does what the dashboard has recorded, until `shutdown`: short jobs, and every goal whose lease is free. */
export async function work(shutdown: AbortSignal, onReady: () => void): Promise<void> {
  const goals = startEachOnce((id) => runGoalHere(id, shutdown), report);
  let reportedWeek = "";
  await settleFolders().catch(report);
  await recoverJobs();
  await clearDeadPreviews().catch(report);
  await clearDeadLooks().catch(report);
  await enqueueJob({ kind: "inspect-computer" });
  const lookAtFolders = folderWatcher();
  await lookAtFolders().catch(report);
  const chores = [
    every(settleEveryMs, settleFolders),
    every(foldersMs, lookAtFolders),
    // What Settings and Safety say of this computer must follow a tool that comes or goes.
    every(inspectionMs, () => enqueueJob({ kind: "inspect-computer" })),
  ];
  onReady();
  const operating = operate(shutdown, report);
  while (!shutdown.aborted) {
    await startJobs(shutdown).catch(report);
    await startGoals(goals).catch(report);
    for (const doIfDue of chores) await doIfDue();
    const week = dayOf(mondayOf(new Date()));
    if (week !== reportedWeek) void writeWeeklyReports(new Date()).catch(report);
    reportedWeek = week;
    await setTimeout(pollMs);
  }
  await Promise.race([
    Promise.all([goals.ended(), operating, previewsEnded(), looksEnded()]),
    setTimeout(graceMs, undefined, { ref: false }),
  ]);
}

/** Gives a call that does `chore` only when `ms` have passed since it last ended. */
function every(ms: number, chore: () => Promise<unknown>): () => Promise<void> {
  let doneAt = performance.now();
  return async () => {
    if (performance.now() - doneAt <= ms) return;
    await chore().catch(report);
    doneAt = performance.now();
  };
}

/** A change may have been cut off in any process, or be waiting for a disk to come back. */
async function settleFolders(): Promise<void> {
  for (const { folder } of await listProjects()) await settleFolder(folder);
}

async function startJobs(shutdown: AbortSignal): Promise<void> {
  for (let job = await claimJob(); job; job = await claimJob()) {
    const { id, request } = job;
    runJob(request, shutdown)
      .catch(unexpected)
      // A job that was cut short stays open, for the next worker.
      .then((result) =>
        shutdown.aborted ? undefined : finishJob(id, result, { quiet: !shownOnPages.includes(request.kind) }),
      )
      .catch(report);
  }
}

async function startGoals(goals: Runs): Promise<void> {
  const due = await listRunnableGoals();
  if (due.length > 0) setPlaceLimit(await buildersAtOnce());
  goals.start(due);
}

/** The engine is large, and is loaded only once there is a goal to run. */
async function runGoalHere(id: string, shutdown: AbortSignal): Promise<unknown> {
  const [{ runGoal }, { localParts }] = await Promise.all([import("../engine/run/run-goal"), import("./local-parts")]);
  return runGoal(localParts, id, shutdown);
}

function report(error: unknown): void {
  console.error("Wheelhouse's worker met a fault, and carries on:", error);
}
