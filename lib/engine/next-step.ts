import { isOutOfTime } from "../domain/builders/spending";
import { awaitsFirstRun, lacksCheck, wantsWork } from "../domain/goals/criterion";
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

/** Pure: what comes next follows from what is stored. */
export function nextStep(goal: Goal): Next {
  if (isClosed(goal)) return goal.phase === "finished" ? null : { step: "tidy" };
  if (goal.state !== "working") return null;
  if (goal.paused) return { stop: "pause" };
  const next = nextFromPhase(goal);
  return next && "step" in next && isTimed(next.step) && isOutOfTime(goal) ? { stop: "time" } : next;
}

/** Going back to proven work, adding it and tidying up run none of the app's code, and must not be left half done. */
export function isTimed(step: StepName): boolean {
  return step !== "take-back" && step !== "deliver" && step !== "tidy";
}

/** The whole loop. A phase that works through a list gives way to the next one once nothing on that list is left. */
function nextFromPhase(goal: Goal): Next {
  switch (goal.phase) {
    case "preparing":
      return { step: "prepare" };
    case "taking-back":
      return { step: "take-back" };
    case "setting-up":
      return { step: "set-up" };
    case "taking-baseline":
      return { step: "baseline" };
    case "writing-checks":
      return nextForChecks(goal) ?? nextForPlan(goal) ?? nextForBuilding(goal) ?? nextForDelivery(goal);
    case "planning":
      return nextForPlan(goal) ?? nextForBuilding(goal) ?? nextForDelivery(goal);
    case "building":
      return nextForBuilding(goal) ?? nextForDelivery(goal);
    case "verifying":
      return { step: "verify" };
    case "delivering":
      return nextForDelivery(goal);
    case "tidying":
    case "finished":
      // Only a closed goal is in these.
      return null;
  }
}

function nextForChecks(goal: Goal): Next {
  // Checks that exist are run before the tester is paid for the rest.
  const criteria = activeCriteria(goal);
  if (criteria.some(awaitsFirstRun)) return { step: "check-before" };
  if (criteria.some(lacksCheck)) return { step: "write-checks" };
  // With nothing red there is nothing to prove, and that step says so.
  if (!criteria.some(wantsWork)) return { step: "check-before" };
  return changesPassAlready(goal) ? { step: "check-before" } : null;
}

function nextForPlan(goal: Goal): Next {
  if (criteriaToPlan(goal).length > 0) return { step: "plan" };
  if (goal.tasks.some(({ tier }) => tier === null)) return { step: "triage" };
  return goal.tasks.some(({ ready }) => !ready) ? { step: "approve-plan" } : null;
}

function nextForBuilding(goal: Goal): Next {
  const attempt = goal.attempts.at(-1);
  if (attempt?.state === "built") return { step: attempt.disputes.length > 0 ? "settle-disputes" : "judge" };
  if (attempt?.state === "checked") return { step: "review" };
  if (attempt?.state === "passed") return { step: "keep" };
  const task = currentTask(goal);
  return task ? nextForTask(goal, task) : null;
}

/** No phase is proof: work is delivered only on a final check that allows it. */
function nextForDelivery(goal: Goal): Next {
  return { step: mayDeliver(goal) ? "deliver" : "verify" };
}

/** Between two tries: the breaker, then the ladder, then the cadence. */
function nextForTask(goal: Goal, task: Task): Next {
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
