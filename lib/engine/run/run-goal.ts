import { type Goal, isClosed } from "../../domain/goals/goal";
import { getGoal, settleUnreadable } from "../../store/goals/goals";
import { countDeaths, forgetDeaths, holdsLease } from "../../store/leases/leases";
import { whileLeased } from "../../store/leases/while-leased";
import { getProject } from "../../store/projects/projects";
import { buildersAtOnce } from "../../store/settings";
import { commitChange } from "../commit-change";
import type { EngineParts } from "../computer";
import { nextStep } from "../next-step";
import { halt, keepsCrashing } from "../stops";
import { writeProgress } from "../tries/progress-file";
import { type GoalRun, startGoalRun } from "./goal-run";
import { setPlaceLimit } from "./places";
import { runStep } from "./run-step";

/** More than bad luck: something in the goal ends whichever process takes it up. */
const mostDeaths = 5;

/** Runs a goal until it is proven, stops, needs the owner, or `shutdown` fires. False while another process runs it. */
export function runGoal(parts: EngineParts, goalId: string, shutdown: AbortSignal): Promise<boolean> {
  return whileLeased({ goalId }, shutdown, (signal) => takeSteps(parts, goalId, signal));
}

async function takeSteps(parts: EngineParts, goalId: string, signal: AbortSignal): Promise<void> {
  const goalRun = startGoalRun(goalId, signal);
  try {
    setPlaceLimit(await buildersAtOnce());
    await noteDeaths(goalId);
    const goal = await getGoal(goalId);
    // Stored too, or the worker would take it up again and again.
    if (goal.unreadable && goal.problem) await settleUnreadable(goalId, goal.problem);
    // Looking at a goal that is at rest must not count as time spent on it.
    if (!nextStep(goal)) return;
    for (let done = 0; await goalRun.inTurn(() => takeStep(parts, goalId, goalRun)); done++) {
      if (done === 0) await forgetDeaths({ goalId });
    }
  } finally {
    await goalRun.end();
  }
}

/** False when there was none to take. */
async function takeStep(parts: EngineParts, goalId: string, goalRun: GoalRun): Promise<boolean> {
  if (goalRun.signal.aborted || !(await holdsLease({ goalId }))) return false;
  const goal = await getGoal(goalId);
  const project = await getProject(goal.projectId);
  if (!isClosed(goal))
    await writeProgress(parts, goal, project).catch(() => {
      // It is only a copy of our records. A fault such as a full disk is named by the step.
    });
  const next = nextStep(goal);
  if (!next) return false;
  if ("stop" in next) await commitChange(goal, halt(goal, next.stop));
  else await runStep({ ...parts, goal, project, goalRun }, next.step);
  return true;
}

async function noteDeaths(goalId: string): Promise<void> {
  const deaths = await countDeaths({ goalId });
  const goal: Goal | null = deaths > 0 ? await getGoal(goalId) : null;
  if (goal?.state !== "working") return;
  await commitChange(goal, deaths >= mostDeaths ? keepsCrashing : { events: [{ type: "recovered", from: "crash" }] });
}
