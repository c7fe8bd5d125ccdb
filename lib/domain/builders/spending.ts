import type { Goal } from "../goals/goal";
import { tokensOf } from "./builder";
import { type Charge, countCharges } from "./price";
import { countedCost } from "./usage";

export type SpendCap = "money" | "tokens" | "time";

export type Spending = Pick<Goal, "usage" | "workedMs" | "design">;

/** A call carries all that came before it in its turn, so the next is often dearer than any so far. */
const roomForNextCall = 2;

/** The cap that forbids another model call. It leaves room for one from each of the `builders` at work. */
export function spendCapReached(spending: Spending, builders = 1): SpendCap | null {
  const needed = neededToGoOn(spending, builders);
  if (needed.dollars > spending.design.maxDollars) return "money";
  if (needed.tokens > spending.design.maxTokens) return "tokens";
  return isOutOfTime(spending) ? "time" : null;
}

/** The lowest limits that allow another call: what is spent, and room for that call. */
export function neededToGoOn({ usage }: Spending, builders = 1): { dollars: number; tokens: number } {
  const { cost = 0, tokens = 0 } = usage.dearest ?? {};
  const calls = roomForNextCall * builders;
  const refused = usage.refused ? [usage.refused] : [];
  const refusedTokens = (usage.refused?.inputTokens ?? 0) + (usage.refused?.outputTokens ?? 0);
  return {
    dollars: countedCost(usage) + Math.max(calls * cost, countCharges(refused)),
    tokens: tokensOf(usage) + Math.max(calls * tokens, refusedTokens),
  };
}

/** How many tokens a call may write, within one builder's share of what is left. `call` prices it for a length of reply. */
export function roomForReply({ usage, design }: Spending, call: (written: number) => Charge, builders = 1): number {
  const sample = 1000;
  const toRead = countCharges([call(0)]);
  const perToken = (countCharges([call(sample)]) - toRead) / sample;
  const dollars = (design.maxDollars - countedCost(usage)) / builders - toRead;
  const tokens = (design.maxTokens - tokensOf(usage)) / builders - call(0).inputTokens;
  if (dollars < 0) return 0;
  return Math.max(0, Math.floor(perToken > 0 ? Math.min(tokens, dollars / perToken) : tokens));
}

export function isOutOfTime({ workedMs, design }: Omit<Spending, "usage">): boolean {
  return workedMs >= design.maxMinutes * 60_000;
}
