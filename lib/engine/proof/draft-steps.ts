import { activeCriteria, type Goal } from "../../domain/goals/goal";
import { fail, ok, type Result } from "../../domain/problem";
import { getGoal } from "../../store/goals/goals";
import type { EngineParts } from "../computer";
import type { GoalCheckout } from "../goal-checkout";
import { onTheAppAsItIs } from "../on-the-app-as-it-is";
import { replaceCriteria } from "../task-order";
import { type Commissioned, commissionChecks } from "./commission-checks";
import { runOnOldCode } from "./run-on-old-code";

export type DraftedSteps = Pick<Goal, "criteria"> & Partial<Pick<Goal, "setUps" | "warnings">>;

/** For a goal that has not started: the tester drafts steps for the criteria that have no check, and they are tried. */
export function draftSteps(parts: EngineParts, goalId: string, signal: AbortSignal): Promise<Result<DraftedSteps>> {
  return changeCriteria(parts, goalId, signal, async (checkout, goal) => {
    const criteria = activeCriteria(goal).filter(({ check }) => !check);
    if (criteria.length === 0) return ok({ checked: [] });
    const drafted = await commissionChecks({
      checkout,
      goal,
      criteria,
      commit: checkout.workspace.base,
      isDraft: true,
    });
    if (drafted.ok) return drafted;
    const { problem } = drafted;
    return problem ? { ok: false, problem } : fail("Your rules do not let the tester do this.", "Type your own steps.");
  });
}

/** The same for the steps that are there, with no model. */
export function trySteps(parts: EngineParts, goalId: string, signal: AbortSignal): Promise<Result<DraftedSteps>> {
  return changeCriteria(parts, goalId, signal, async (checkout, goal) => {
    const criteria = activeCriteria(goal).filter(({ check }) => check?.kind === "steps");
    return ok({ checked: await runOnOldCode(checkout, goal, criteria, checkout.workspace.base) });
  });
}

/** Gives all the goal's criteria, with those that `use` changed. */
async function changeCriteria(
  parts: EngineParts,
  goalId: string,
  signal: AbortSignal,
  use: (checkout: GoalCheckout, goal: Goal) => Promise<Result<Pick<Commissioned, "checked"> & Partial<Commissioned>>>,
): Promise<Result<DraftedSteps>> {
  const draft = await getGoal(goalId);
  const changed = await onTheAppAsItIs(parts, draft, signal, use);
  if (!changed.ok) return changed;
  const { checked, ...rest } = changed.value;
  // The app may have moved by the time that the goal starts.
  return ok({ ...rest, criteria: replaceCriteria(draft, checked).map((each) => ({ ...each, beforeCommit: null })) });
}
