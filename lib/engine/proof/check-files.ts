import { type Check, type Criterion, filesOf, isByTester } from "../../domain/goals/criterion";
import type { Goal } from "../../domain/goals/goal";
import type { GoalCheckout } from "../goal-checkout";
import { required, workspaceOf } from "../step";

export async function showChecks(checkout: GoalCheckout, criteria: Criterion[]): Promise<void> {
  for (const { check } of criteria) await placeCheck(checkout, required(check, "check"));
}

/** Leaves the files of checks as they should be committed: the tester's once they are due, and all others untouched. */
export async function settleCheckFiles(checkout: GoalCheckout, goal: Goal, due: Criterion[]): Promise<void> {
  const { base, head } = workspaceOf(goal);
  const { history } = checkout;
  for (const { check, withdrawn, takesOut } of goal.criteria) {
    const version = withdrawn || takesOut !== undefined ? base : head;
    for (const { path } of filesOf(check)) await checkout.files.write(path, await history.readAt(version, path));
  }
  await showChecks(
    checkout,
    due.filter(({ check, takesOut }) => isByTester(check) && takesOut === undefined),
  );
}

export function isCheckFile(goal: Goal, file: string): boolean {
  return goal.criteria.some(({ check }) => filesOf(check).some(({ path }) => path === file));
}

export async function placeCheck(checkout: GoalCheckout, check: Check): Promise<void> {
  for (const { path, content } of filesOf(check)) await checkout.files.write(path, content);
}
