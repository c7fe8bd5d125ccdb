import { isDeepStrictEqual } from "node:util";
import { type SpendCap, spendCapReached } from "../../domain/builders/spending";
import type { Goal, GoalFields } from "../../domain/goals/goal";
import type { GoalChange } from "../../domain/goals/goal-change";
import { backTo } from "../../domain/goals/phase";
import { changesPassAlready, requestedChanges } from "../../domain/goals/reopen";
import { fail, ok, type Result } from "../../domain/problem";
import { commandsOf } from "../../domain/projects/part-commands";
import { getProject } from "../../store/projects/projects";
import { spendStop } from "../../wording/goals/stop-words";
import { backToWork, steerGoal } from "./steer-goal";

/** Carries on from the saved work. */
export function resumeGoal(goalId: string): Promise<Result> {
  return steerGoal(goalId, ["stopped", "blocked"], carryOn);
}

/** Tries start afresh where it was the tries that stopped it. Money, time and tokens never do: only a higher limit gives more. */
export async function carryOn(goal: Goal): Promise<Result<GoalChange>> {
  if (goal.unreadable && goal.problem) return { ok: false, problem: goal.problem };
  const cap = spentCapOf(goal);
  if (cap) return fail(spendStop(cap, goal).problem.cause, "Raise that limit to carry on.");
  // A first try that was cut short is on no record, but its edits are in the copy.
  const untouched = goal.state === "blocked" && goal.attempts.length === 0 && goal.step !== "build";
  const wasStuck = goal.problem?.remedy === "hint" || goal.problem?.remedy === "reconsider";
  const set = {
    ...backToWork,
    ...(untouched ? freshStart(goal) : await correctedCommands(goal)),
    ...(changesPassAlready(goal) && withoutMissedChecks(goal)),
    step: null,
    capsCountFrom: wasStuck ? goal.attempts.length : goal.capsCountFrom,
  };
  return ok({ set, events: [{ type: "resumed" }] });
}

/** The limit that stopped this goal, if it would stop it again at once. */
export function spentCapOf(goal: Goal): SpendCap | null {
  return goal.problem?.remedy === "limits" ? spendCapReached(goal) : null;
}

/** Nothing is built yet, and the owner may have mended the app itself, so the goal starts from it as it is now. */
function freshStart({ criteria, tasks }: Goal): Partial<GoalFields> {
  return {
    tasks: tasks.map((task) => ({ ...task, ahead: null })),
    phase: "preparing",
    workspace: null,
    baseline: null,
    criteria: criteria.map((each) => ({ ...each, before: null, beforeCommit: null })),
  };
}

/** They would only pass again, so the tester writes new ones, with the owner's hints in hand. */
function withoutMissedChecks(goal: Goal): Partial<GoalFields> {
  const missed = requestedChanges(goal).filter(({ takesOut }) => takesOut === undefined);
  return {
    criteria: goal.criteria.map((each) => (missed.includes(each) ? { ...each, check: null, before: null } : each)),
  };
}

/** Commands are frozen against the builder, not against the owner. New ones need a new baseline. */
async function correctedCommands(goal: Goal): Promise<Partial<GoalFields>> {
  const { projectId, workspace } = goal;
  const { commands } = await getProject(projectId);
  if (!workspace || !commands || isDeepStrictEqual(commands, commandsOf(workspace.spec))) return {};
  return { phase: backTo("taking-baseline", goal), baseline: null, lastKept: null };
}
