import type { Outage } from "../domain/goals/supervision";

const second = 1000;
const hour = 3600 * second;
const longestStepMs = 300 * second;

/** Three more calls. */
const briefly = 7 * second;

export type OutageSoFar = {
  /** Calls that have failed in a row before this one, and how long they were waited for. */
  failures: number;
  waitedMs: number;
  /** The service has answered this goal before, so its address is right. */
  hasAnswered: boolean;
  /** The owner is looking at a page that waits for the answer. */
  isWatched: boolean;
};

/** How long to wait before calling again. Null when it is time to stop and tell the owner. */
export function nextWaitMs(outage: Outage, waiting: OutageSoFar): number | null {
  const backOff = Math.min(second * 2 ** waiting.failures, longestStepMs);
  const wait = Math.max(outage.retryAfterMs ?? 0, backOff);
  return waiting.waitedMs + wait <= patienceFor(outage, waiting) ? wait : null;
}

function patienceFor({ kind, retryAfterMs }: Outage, { hasAnswered, isWatched }: OutageSoFar): number {
  if (isWatched || kind === "local" || (kind === "unreachable" && !hasAnswered)) return briefly;
  return retryAfterMs === null ? 6 * hour : 25 * hour;
}
