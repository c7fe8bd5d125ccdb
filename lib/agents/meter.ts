import { setTimeout as sleep } from "node:timers/promises";
import { noUsage } from "../domain/builders/builder";
import { type Charge, chargeAt } from "../domain/builders/price";
import { roomForReply, type SpendCap, type Spending, spendCapReached } from "../domain/builders/spending";
import { addUsage } from "../domain/builders/usage";
import type { Wait } from "../domain/goals/supervision";
import { pricesFor } from "../store/goals/usage";
import type { Meter } from "./builder";
import { openCharges } from "./call-charges";
import type { Ledger } from "./ledger";
import { nextWaitMs } from "./patience";

/** What the loop lends to a turn. One that the owner is watching, such as drafting, has none. */
export type Pace = {
  /** How many of this goal's builders are at work. */
  builders: () => number;
  /** Shows the wait, and leaves it out of the working time. */
  during: (wait: Wait, pass: () => Promise<void>) => Promise<void>;
};

export type CapMet = { cap: SpendCap; spending: Spending };

/** A shorter reply would be paid for, and be cut off before it was of use. */
const leastReplyTokens = 500;

/** One turn's meter. `capMet` tells afterwards whether the breaker ended it. */
export function createMeter(
  ledger: Ledger,
  pace?: Pace,
  signal?: AbortSignal,
): Meter & { capMet: () => CapMet | null } {
  let capMet: CapMet | null = null;
  let hasAnswered = false;
  let outage = { failures: 0, waitedMs: 0 };
  const { foresee, settle, spending } = openCharges(ledger);
  return {
    capMet: () => capMet,
    foresee,
    async mayCall(unreported) {
      const spent = await spending(unreported);
      const cap = spent && spendCapReached(spent, pace?.builders());
      hasAnswered = (spent?.usage.calls ?? 0) > (spent?.usage.unsettled ?? 0);
      capMet = spent && cap && { cap, spending: spent };
      return capMet === null;
    },
    async mayWrite(call, unreported) {
      const spent = await spending(unreported);
      if (!spent) return Number.POSITIVE_INFINITY;
      const prices = await pricesFor(spent);
      const builders = pace?.builders() ?? 1;
      const room = roomForReply(spent, (written) => chargeAt(prices, call(written)), builders);
      if (room >= leastReplyTokens) return room;
      // Stored, so that the owner is told how high a limit would let it go on.
      const refusal = { ...noUsage, refused: times(builders, chargeAt(prices, call(leastReplyTokens))) };
      await ledger.record(refusal);
      const refused = { ...spent, usage: addUsage(spent.usage, refusal) };
      capMet = { cap: spendCapReached(refused) ?? "money", spending: refused };
      return 0;
    },
    async onUsage(usage) {
      outage = { failures: 0, waitedMs: 0 };
      await settle(usage);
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

function times(amount: number, { priceName, inputTokens, outputTokens, cost }: Charge): Charge {
  return {
    priceName,
    inputTokens: inputTokens * amount,
    outputTokens: outputTokens * amount,
    cost: cost && cost * amount,
  };
}
