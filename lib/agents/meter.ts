import { setTimeout as sleep } from "node:timers/promises";
import { addUsage } from "../model/builder";
import type { Wait } from "../model/supervision";
import { type SpendCap, type Spending, spendCapReached } from "../supervision/breaker";
import { nextWaitMs } from "../supervision/patience";
import type { Meter } from "./builder";
import type { Purse } from "./purse";

/** What the loop lends to a turn. One that the owner is watching, such as drafting, has none. */
export type Pace = {
  /** How many of this goal's builders are at work. */
  builders: () => number;
  /** Shows the wait, and leaves it out of the working time. */
  during: (wait: Wait, pass: () => Promise<void>) => Promise<void>;
};

export type CapMet = { cap: SpendCap; spending: Spending };

/** One turn's meter. `capMet` tells afterwards whether the breaker ended it. */
export function createMeter(purse: Purse, pace?: Pace, signal?: AbortSignal): Meter & { capMet: () => CapMet | null } {
  let capMet: CapMet | null = null;
  let hasAnswered = false;
  let outage = { failures: 0, waitedMs: 0 };
  return {
    capMet: () => capMet,
    async mayCall(unreported) {
      const stored = await purse.spending();
      const spending = stored && unreported ? { ...stored, usage: addUsage(stored.usage, unreported) } : stored;
      const cap = spending && spendCapReached(spending, pace?.builders());
      hasAnswered = (spending?.usage.calls ?? 0) > 0;
      capMet = spending && cap && { cap, spending };
      return capMet === null;
    },
    async onUsage(usage) {
      outage = { failures: 0, waitedMs: 0 };
      await purse.record(usage);
    },
    async waitOut(fault) {
      const ms = nextWaitMs(fault, { ...outage, hasAnswered, isWatched: !pace });
      if (ms === null) return false;
      outage = { failures: outage.failures + 1, waitedMs: outage.waitedMs + ms };
      const pass = (): Promise<void> => sleep(ms, undefined, { signal }).catch(() => undefined);
      const why = fault.kind === "local" ? "unreachable" : fault.kind;
      await (pace ? pace.during({ why, until: new Date(Date.now() + ms).toISOString() }, pass) : pass());
      return !signal?.aborted;
    },
  };
}
