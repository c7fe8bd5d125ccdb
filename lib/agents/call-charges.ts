import { noUsage, type Usage } from "../domain/builders/builder";
import type { Spending } from "../domain/builders/spending";
import { addUsage, atPrices, reversed } from "../domain/builders/usage";
import { pricesFor } from "../store/goals/usage";
import type { Ledger } from "./ledger";

/** One builder's calls on a ledger. Each is written down before it is made, and corrected once its usage is known. */
export type CallCharges = {
  foresee: (usage: Usage | null) => Promise<void>;
  settle: (usage: Usage) => Promise<void>;
  /** What is spent, with `unreported` in place of what this builder has foreseen. */
  spending: (unreported?: Usage) => Promise<Spending | null>;
};

export function openCharges(ledger: Ledger): CallCharges {
  let foreseen = noUsage;
  let writing = Promise.resolve();
  // In turn, since an agent can make several tool calls at once.
  const replace = (usage: Usage, stillForeseen: Usage): Promise<void> => {
    const written = writing.then(async () => {
      await ledger.record(reversed(foreseen), usage);
      foreseen = stillForeseen;
    });
    writing = written.catch(() => undefined);
    return written;
  };
  return {
    foresee(usage) {
      // A guess says nothing of how dear the next call will be, and leaves no mark once it is corrected.
      const guess = usage ? { ...usage, unsettled: 1, estimated: false, dearest: { cost: 0, tokens: 0 } } : noUsage;
      return replace(guess, guess);
    },
    settle: (usage) => replace(usage, noUsage),
    async spending(unreported = noUsage) {
      await writing;
      const stored = await ledger.spending();
      if (!stored) return null;
      const prices = await pricesFor(stored);
      const own = [reversed(foreseen), unreported].map((usage) => atPrices(prices, usage));
      return { ...stored, usage: own.reduce(addUsage, atPrices(prices, stored.usage)) };
    },
  };
}
