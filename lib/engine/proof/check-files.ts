import { type Check, type Criterion, filesOf, isByTester } from "../../domain/goals/criterion";
import type { Goal } from "../../domain/goals/goal";
import { placeFile } from "../../git/copies/inside";
import { readFileAt } from "../../git/git";
import type { Desk } from "../desk";
import { required, workspaceOf } from "../step";

export async function showChecks(desk: Desk, criteria: Criterion[]): Promise<void> {
  for (const { check } of criteria) await placeCheck(desk, required(check, "check"));
}

/** Leaves the files of checks as they should be committed: the tester's once they are due, and all others untouched. */
export async function settleCheckFiles(desk: Desk, goal: Goal, due: Criterion[]): Promise<void> {
  const { base, head } = workspaceOf(goal);
  const { folder } = desk.checkout;
  for (const { check, withdrawn, takesOut } of goal.criteria) {
    const version = withdrawn || takesOut !== undefined ? base : head;
    for (const { path } of filesOf(check)) await placeFile(folder, path, await readFileAt(folder, version, path));
  }
  await showChecks(
    desk,
    due.filter(({ check, takesOut }) => isByTester(check) && takesOut === undefined),
  );
}

export function isCheckFile(goal: Goal, file: string): boolean {
  return goal.criteria.some(({ check }) => filesOf(check).some(({ path }) => path === file));
}

export async function placeCheck(desk: Desk, check: Check): Promise<void> {
  for (const { path, content } of filesOf(check)) await placeFile(desk.checkout.folder, path, content);
}
