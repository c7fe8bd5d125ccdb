import { isSameName } from "../../../domain/goals/check-set-up";
import { type Check, type CheckRun, type StepsCheck, setUpsOf } from "../../../domain/goals/criterion";
import type { RunnablePromise } from "../../../domain/goals/promise";
import type { Judged } from "../flakes/trial-for";
import { asPromiseRun, runOnce } from "../run-checks";
import { asFollowed, renamedChecks, renamingsOf } from "./replace-in-steps";
import { stillBites } from "./still-bites";

/** `followed` is null when it was the promise's own check that ran. */
export type FollowedRun = { run: CheckRun; followed: StepsCheck | null };

/**
 * Settles which steps check a promise on this work, given the run of those that the goal holds for it. Steps that still pass
 * follow only for this reason: `Do not see "Delete"` guards nothing once that button is called "Remove".
 */
export async function followRenamings(
  { checkout, goal, to }: Judged,
  { id, text, check, followed }: RunnablePromise,
  first: CheckRun,
  afterBreaks: () => Promise<void>,
): Promise<FollowedRun> {
  if (followed) {
    if (first.outcome === "green") return { run: first, followed };
    // A later try may have put the old name back.
    const own = await runOnce(checkout, check);
    return own.outcome === "green" ? { run: own, followed: null } : { run: first, followed };
  }
  if (check.kind !== "steps") return { run: first, followed: null };
  let furthest = first;
  for (const renamed of renamedChecks(check, renamingsOf(goal))) {
    const forbidsNewName = renamed.steps.some((line, at) => line !== check.steps[at] && /^do(n| not)/i.test(line));
    if (first.outcome === "green" && !forbidsNewName) continue;
    const run = asPromiseRun(await runOnce(checkout, renamed, { shown: "if-failed" }));
    if (run.outcome === "green") {
      const bites = await stillBites(checkout, { id, followed: renamed, tree: to, isExact: true }).finally(afterBreaks);
      if (bites) return { run, followed: asFollowed(text, check, renamed) };
    }
    // Told only that the old name is missing, the builder would put it back.
    const isFurther = (run.stoppedAt?.step ?? 0) > (furthest.stoppedAt?.step ?? Number.POSITIVE_INFINITY);
    if (run.outcome === "red" && isFurther) furthest = run;
  }
  return { run: furthest, followed: null };
}

/** A criterion's check, with the set-ups that it shares with promises as those have followed the work. */
export function withFollowedSetUps(check: Check, promises: { followed?: StepsCheck | null }[]): Check {
  if (check.kind !== "steps" || !check.setUps) return check;
  const newer = promises.flatMap(({ followed }) => setUpsOf(followed ?? null));
  return { ...check, setUps: check.setUps.map((own) => newer.find(({ name }) => isSameName(name, own.name)) ?? own) };
}
