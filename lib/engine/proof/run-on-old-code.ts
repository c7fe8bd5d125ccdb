import type { Criterion } from "../../domain/goals/criterion";
import type { GoalCheckout } from "../goal-checkout";
import { required } from "../step";
import { runChecks } from "./run-checks";

/** Gives each criterion its run from before the work: on `commit`, unless it has a version of its own. The checkout is left untidy. */
export async function runOnOldCode(
  checkout: GoalCheckout,
  criteria: Criterion[],
  commit: string,
): Promise<Criterion[]> {
  const toRun = criteria.map((criterion) => ({
    criterion: { ...criterion, beforeCommit: criterion.beforeCommit ?? commit },
    check: required(criterion.check, "check"),
    takesOut: criterion.takesOut,
  }));
  // Steps share a start of the app. A command runs alone, so that none is red only because of another's files.
  const batchOf = ({ criterion, check }: (typeof toRun)[number]): string | number =>
    check.kind === "steps" ? criterion.beforeCommit : criterion.number;

  const tried: Criterion[] = [];
  for (const key of new Set(toRun.map(batchOf))) {
    const batch = toRun.filter((each) => batchOf(each) === key);
    await checkout.reset(required(batch[0], "check").criterion.beforeCommit);
    for (const { criterion, now } of await runChecks(checkout, batch)) tried.push({ ...criterion, before: now });
  }
  return tried.sort((one, other) => one.number - other.number);
}
