import { setTimeout as sleep } from "node:timers/promises";
import { readPulse } from "../store/database/database";
import { isLockedOut } from "../store/database/locked-out";

const lookEveryMs = 250;

/** Yields at once, and then whenever any process has saved something, until `signal` aborts. `locked`: none can. */
export async function* watchChanges(signal: AbortSignal): AsyncGenerator<number | "locked", void> {
  let seen: number | "locked" | null = null;
  while (!signal.aborted) {
    const pulse = isLockedOut() ? "locked" : await readPulse();
    if (pulse !== seen) yield pulse;
    seen = pulse;
    await sleep(lookEveryMs);
  }
}
