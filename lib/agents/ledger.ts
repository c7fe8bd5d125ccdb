import { noUsage, type Usage } from "../domain/builders/builder";
import type { Spending } from "../domain/builders/spending";
import { addUsage, atPrices } from "../domain/builders/usage";
import { defaultLoopDesign } from "../domain/goals/loop-design";
import type { Project } from "../domain/projects/project";
import { findSpending, recordDailySpend, recordUsage } from "../store/goals/usage";
import { givenPrices } from "../store/settings";

/** What a turn's calls are charged to, and whose limits they keep to. */
export type Ledger = { spending: () => Promise<Spending | null>; record: (...usage: Usage[]) => Promise<void> };

export function goalLedger(goalId: string | null): Ledger {
  if (goalId === null) throw new Error("A turn with no goal needs a ledger of its own");
  return { spending: () => findSpending(goalId), record: (...usage) => recordUsage(goalId, ...usage) };
}

/** For one turn with no goal. It may spend what a new goal of the project might. */
export function projectLedger({ id, limits }: Pick<Project, "id" | "limits">): Ledger {
  const began = Date.now();
  let usage = noUsage;
  return {
    spending: async () => ({ usage, workedMs: Date.now() - began, design: { ...defaultLoopDesign, ...limits } }),
    async record(...more) {
      const prices = await givenPrices();
      const priced = more.map((each) => atPrices(prices, each));
      await recordDailySpend(id, priced.reduce(addUsage));
      usage = priced.reduce(addUsage, usage);
    },
  };
}
