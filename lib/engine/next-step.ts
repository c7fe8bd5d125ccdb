import { isOutOfTime } from "../domain/builders/spending";
import { awaitsFirstRun } from "../domain/goals/criterion";
import { mayDeliver } from "../domain/goals/final-check";
import { activeCriteria, type Goal, isClosed } from "../domain/goals/goal";
import { changesPassAlready } from "../domain/goals/reopen";
import type { StepName } from "../domain/goals/step-name";
import type { Task } from "../domain/goals/task";
import { type Cap, capReached } from "./supervision/breaker";
import { isCheckpointDue, isScanDue } from "./supervision/cadence";
import { rungReached } from "./supervision/ladder";
import { criteriaToPlan, currentTask } from "./task-order";
import { quickLaneIsSpent } from "./triage/quick-lane";

export type Halt = Cap | "ask-owner" | "blocker" | "pause";
export type Next = { step: StepName } | { stop: Halt } | null;

/** The whole loop, in the order that the work happens. Pure: what comes next follows from what is stored. */
export function nextStep(goal: Goal): Next {
  if (isClosed(goal)) return goal.tidied ? null : { step: "tidy" };
  if (goal.state !== "working") return null;
  if (goal.paused) return { stop: "pause" };
  const next = nextAtWork(goal);
  return "step" in next && isTimed(next.step) && isOutOfTime(goal) ? { stop: "time" } : next;
}

/** Going back to proven work, adding it and tidying up run none of the app's code, and must not be left half done. */
export function isTimed(step: StepName): boolean {
  return step !== "take-back" && step !== "deliver" && step !== "tidy";
}

function nextAtWork(goal: Goal): NonNullable<Next> {
  if (!goal.workspace) return { step: "prepare" };
  if (goal.earlierRound?.isWanted) return { step: "take-back" };
  if (!goal.baseline) return { step: goal.workspace.setUpTurn === "wanted" ? "set-up" : "baseline" };

  // Checks that exist are run before the tester is paid for the rest.
  const criteria = activeCriteria(goal);
  if (criteria.some(awaitsFirstRun)) return { step: "check-before" };
  if (criteria.some(({ check }) => !check)) return { step: "write-checks" };
  // With nothing red there is nothing to prove, and that step says so.
  if (!criteria.some(({ before }) => before?.outcome === "red")) return { step: "check-before" };
  if (changesPassAlready(goal)) return { step: "check-before" };
  if (criteriaToPlan(goal).length > 0) return { step: "plan" };
  if (goal.tasks.some(({ tier }) => tier === null)) return { step: "triage" };
  if (goal.tasks.some(({ ready }) => !ready)) return { step: "approve-plan" };

  const attempt = goal.attempts.at(-1);
  if (attempt?.state === "built") return { step: attempt.disputes.length > 0 ? "settle-disputes" : "judge" };
  if (attempt?.state === "checked") return { step: "review" };
  if (attempt?.state === "passed") return { step: "keep" };
  const task = currentTask(goal);
  if (task) return nextForTask(goal, task);

  return { step: mayDeliver(goal) ? "deliver" : "verify" };
}

/** Between two tries: the breaker, then the ladder, then the cadence. */
function nextForTask(goal: Goal, task: Task): NonNullable<Next> {
  if (task.lane === "architect" || task.lane === "owner" || quickLaneIsSpent(goal, task)) return { step: "refer" };
  const cap = capReached(goal);
  if (cap) return { stop: cap };
  const rung = rungReached(goal);
  if (rung === "pivot" || goal.attempts.at(-1)?.pivot === "wanted") return { step: "pivot" };
  if (rung === "ask-owner" || rung === "blocker") return { stop: rung };
  if (isScanDue(goal)) return { step: "scan" };
  if (isCheckpointDue(goal)) return { step: "checkpoint" };
  return { step: task.ahead ? "combine" : "build" };
}
