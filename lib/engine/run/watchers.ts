import type { Goal } from "../../domain/goals/goal";
import { isStillOurs } from "../commit-change";

export type Watcher = { signal: AbortSignal; end: () => void };

/** Fires when the owner changes the goal's course, so that Stop ends a model call or a test run at once. */
export function watchOwner(goal: Goal, outer: AbortSignal): Watcher {
  return watch(outer, 250, () => isStillOurs(goal));
}

/** Fires with `outer`, or once `stillHolds` says no. */
export function watch(outer: AbortSignal, everyMs: number, stillHolds: () => Promise<boolean>): Watcher {
  const controller = new AbortController();
  let isAsking = false;
  const timer = setInterval(async () => {
    // Questions must not pile up behind a locked database, and a fault says nothing either way.
    if (isAsking) return;
    isAsking = true;
    if (!(await stillHolds().catch(() => true))) controller.abort();
    isAsking = false;
  }, everyMs);
  return { signal: AbortSignal.any([outer, controller.signal]), end: () => clearInterval(timer) };
}
