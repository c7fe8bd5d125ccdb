import { chargeFor } from "../../../agents/price-usage";
import { type BuilderChoice, type ModelConnection, modelsOf } from "../../../domain/builders/builder";
import type { Price, Prices } from "../../../domain/builders/price";
import { connectedBuilder, givenPrices } from "../../../store/settings";

/** One of a builder's models. `given` is the owner's word on its price, and `isListed` says that our table has one. */
export type ModelPrice = { priceName: string; given: Price | null; isListed: boolean };

export async function modelPrices(choice: BuilderChoice, prices: Prices): Promise<ModelPrice[]> {
  const charges = (await connectionsOf(choice)).map((each) => chargeFor(each, { input: 1, output: 1 }));
  return [...new Map(charges.map((charge) => [charge.priceName, charge])).values()].map(({ priceName, cost }) => ({
    priceName,
    given: Object.hasOwn(prices, priceName) ? (prices[priceName] ?? null) : null,
    isListed: cost !== null,
  }));
}

export async function viewConnectedPrices(): Promise<ModelPrice[]> {
  return modelPrices({ kind: "connected" }, await givenPrices());
}

export function isUnpriced({ given, isListed }: ModelPrice): boolean {
  return !given && !isListed;
}

async function connectionsOf(choice: BuilderChoice): Promise<(ModelConnection | null)[]> {
  if (choice.kind === "practice") return [];
  if (choice.kind === "agent-command") return [null];
  const connection = choice.kind === "command-line" ? choice.connection : await connectedBuilder();
  return connection ? modelsOf(connection).map((model) => ({ ...connection, model })) : [];
}
