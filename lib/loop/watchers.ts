import type { Goal } from "../model/goal";
import { renewLease } from "../store/leases";
import { isStillOurs } from "./commit-change";

type Watcher = { signal: AbortSignal; end: () => void };

/** Fires when the lease is lost. */
export function keepLeaseAlive(goalId: string, outer: AbortSignal): Watcher {
  return watch(outer, 10_000, () => renewLease(goalId));
}

/** Fires when the owner changes the goal's course, so that Stop ends a model call or a test run at once. */
export function watchOwner(goal: Goal, outer: AbortSignal): Watcher {
  return watch(outer, 250, () => isStillOurs(goal));
}

function watch(outer: AbortSignal, everyMs: number, stillHolds: () => Promise<boolean>): Watcher {
  const controller = new AbortController();
  const timer = setInterval(async () => {
    // A database that is busy for a moment says nothing either way.
    if (!(await stillHolds().catch(() => true))) controller.abort();
  }, everyMs);
  return { signal: AbortSignal.any([outer, controller.signal]), end: () => clearInterval(timer) };
}
