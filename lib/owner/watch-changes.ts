import { setTimeout as sleep } from "node:timers/promises";
import { readPulse } from "../store/database";

const lookEveryMs = 250;

/** Yields at once, and then whenever any process has saved something, until `signal` aborts. */
export async function* watchChanges(signal: AbortSignal): AsyncGenerator<number, void> {
  let seen: number | null = null;
  while (!signal.aborted) {
    const pulse = await readPulse();
    if (pulse !== seen) yield pulse;
    seen = pulse;
    await sleep(lookEveryMs);
  }
}
