import type { Criterion } from "../../domain/goals/criterion";
import { activeCriteria, type Goal } from "../../domain/goals/goal";
import { fail, ok, type Result } from "../../domain/problem";
import { getGoal } from "../../store/goals/goals";
import type { EngineParts } from "../computer";
import type { GoalCheckout } from "../goal-checkout";
import { onTheAppAsItIs } from "../on-the-app-as-it-is";
import { replaceCriteria } from "../task-order";
import { commissionChecks } from "./commission-checks";
import { runOnOldCode } from "./run-on-old-code";

/** For a goal that has not started: the tester drafts steps for the criteria that have no check, and they are tried. */
export function draftSteps(parts: EngineParts, goalId: string, signal: AbortSignal): Promise<Result<Criterion[]>> {
  return changeCriteria(parts, goalId, signal, async (checkout, goal) => {
    const criteria = activeCriteria(goal).filter(({ check }) => !check);
    if (criteria.length === 0) return ok([]);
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
export function trySteps(parts: EngineParts, goalId: string, signal: AbortSignal): Promise<Result<Criterion[]>> {
  return changeCriteria(parts, goalId, signal, async (checkout, goal) => {
    const criteria = activeCriteria(goal).filter(({ check }) => check?.kind === "steps");
    return ok(await runOnOldCode(checkout, criteria, checkout.workspace.base));
  });
}

/** Gives all the goal's criteria, with those that `use` changed. */
async function changeCriteria(
  parts: EngineParts,
  goalId: string,
  signal: AbortSignal,
  use: (checkout: GoalCheckout, goal: Goal) => Promise<Result<Criterion[]>>,
): Promise<Result<Criterion[]>> {
  const draft = await getGoal(goalId);
  const changed = await onTheAppAsItIs(parts, draft, signal, use);
  // The app may have moved by the time that the goal starts.
  return changed.ok
    ? ok(replaceCriteria(draft, changed.value).map((each) => ({ ...each, beforeCommit: null })))
    : changed;
}
