import { z } from "zod";

export const dearestPrice = 1000;
const perMillionTokens = z.number().min(0).max(dearestPrice);

/** US dollars for a million tokens read, and for a million written. */
export const priceSchema = z.object({ input: perMillionTokens, output: perMillionTokens });
export type Price = z.infer<typeof priceSchema>;

/** What the owner has said that models cost, by their `priceName`. */
export const pricesSchema = z.record(z.string(), priceSchema);
export type Prices = z.infer<typeof pricesSchema>;

/** For a model whose price we do not know. A test holds it above every model that Settings suggests. */
export const cautiousPrice: Price = { input: 15, output: 75 };

/** Tokens that one model took. `cost` is null while its price is unknown. */
export const chargeSchema = z.object({
  priceName: z.string(),
  inputTokens: z.number(),
  outputTokens: z.number(),
  cost: z.number().nullable(),
});
export type Charge = z.infer<typeof chargeSchema>;

export function costAt({ input, output }: Price, { inputTokens, outputTokens }: Charge): number {
  return (inputTokens * input + outputTokens * output) / 1e6;
}

/** What the limit on money counts: the real cost, or else the cautious one. */
export function countCharges(charges: Charge[]): number {
  return exact(charges.reduce((sum, charge) => sum + (charge.cost ?? costAt(cautiousPrice, charge)), 0));
}

/** Where it is not known which model took the tokens, any price that the owner gives stands for them. */
export function chargeAt(prices: Prices, charge: Charge): Charge {
  const isNameless = charge.priceName === "" && charge.cost === null;
  const given = Object.entries(prices).find(([name]) => isNameless || name === charge.priceName);
  return given ? { ...charge, priceName: given[0], cost: costAt(given[1], charge) } : charge;
}

/** One line for each model, less those that come to nothing. */
export function mergeCharges(charges: Charge[]): Charge[] {
  const merged = new Map<string, Charge>();
  for (const charge of charges) {
    const key = `${charge.cost === null} ${charge.priceName}`;
    const { inputTokens = 0, outputTokens = 0, cost = 0 } = merged.get(key) ?? {};
    merged.set(key, {
      priceName: charge.priceName,
      inputTokens: inputTokens + charge.inputTokens,
      outputTokens: outputTokens + charge.outputTokens,
      cost: charge.cost === null ? null : exact((cost ?? 0) + charge.cost),
    });
  }
  return [...merged.values()].filter(({ inputTokens, outputTokens, cost }) => inputTokens || outputTokens || cost);
}

/** Without the specks that adding and taking away leave in a float. */
function exact(dollars: number): number {
  return Math.round(dollars * 1e10) / 1e10;
}
