import { tokensOf, type Usage } from "./builder";
import { type Charge, chargeAt, countCharges, mergeCharges, type Prices } from "./price";

type Sums = Omit<Usage, "charges">;

/** One call. */
export function usageOf(charge: Charge): Usage {
  const { inputTokens, outputTokens, cost } = charge;
  return { calls: 1, inputTokens, outputTokens, cost, charges: [charge], models: [] };
}

/** In US dollars, with what has no known price at the cautious one. */
export function countedCost(usage: Usage): number {
  return countCharges(usage.charges);
}

/** The models that are counted at the cautious price. */
export function unpricedIn(usage: Usage): string[] {
  const charges = [...usage.charges, ...(usage.refused ? [usage.refused] : [])];
  return [...new Set(charges.filter(({ cost }) => cost === null).map(({ priceName }) => priceName))];
}

/** `more` is one call, unless it names its own dearest. */
export function addUsage(total: Usage, more: Usage): Usage {
  const dearest = more.dearest ?? { cost: countedCost(more), tokens: tokensOf(more) };
  const unsettled = (total.unsettled ?? 0) + (more.unsettled ?? 0);
  const sum: Sums = {
    calls: total.calls + more.calls,
    inputTokens: total.inputTokens + more.inputTokens,
    outputTokens: total.outputTokens + more.outputTokens,
    cost: null,
    dearest: {
      cost: Math.max(total.dearest?.cost ?? 0, dearest.cost),
      tokens: Math.max(total.dearest?.tokens ?? 0, dearest.tokens),
    },
    ...(unsettled !== 0 && { unsettled }),
    ...(more.refused && { refused: more.refused }),
    ...((total.estimated || more.estimated) && { estimated: true }),
    models: [...new Map([...total.models, ...more.models].map((each) => [JSON.stringify(each), each])).values()],
  };
  return withCharges(sum, [...total.charges, ...more.charges]);
}

/** Adding this takes the calls, tokens and cost of `usage` off again. */
export function reversed(usage: Usage): Usage {
  const charges = usage.charges.map(({ priceName, inputTokens, outputTokens, cost }) => ({
    priceName,
    inputTokens: -inputTokens,
    outputTokens: -outputTokens,
    cost: cost && -cost,
  }));
  const { calls, inputTokens, outputTokens, unsettled = 0 } = usage;
  const counts = { calls: -calls, inputTokens: -inputTokens, outputTokens: -outputTokens, unsettled: -unsettled };
  return withCharges({ ...counts, cost: null, models: [] }, charges);
}

/** The owner's word on a price stands over our table, and over the cautious price. */
export function atPrices(prices: Prices, usage: Usage): Usage {
  const refused = usage.refused && { refused: chargeAt(prices, usage.refused) };
  const priced = withCharges(
    { ...usage, ...refused },
    usage.charges.map((charge) => chargeAt(prices, charge)),
  );
  const before = countedCost(usage);
  if (!usage.dearest || before <= 0) return priced;
  return { ...priced, dearest: { ...usage.dearest, cost: usage.dearest.cost * (countedCost(priced) / before) } };
}

function withCharges(usage: Sums, given: Charge[]): Usage {
  const charged = { ...usage, charges: mergeCharges(given) };
  return { ...charged, cost: unpricedIn(charged).length > 0 ? null : countCharges(charged.charges) };
}
