import { calcPrice } from "@pydantic/genai-prices";
import { type ModelConnection, priceNameOf, type Usage } from "../domain/builders/builder";
import type { Charge } from "../domain/builders/price";
import { usageOf } from "../domain/builders/usage";

/** `input` includes what was read from the cache or written to it. */
export type TokenCounts = { input: number; output: number; cacheRead?: number; cacheWrite?: number };

/** One call, priced by an offline table. The ledger puts the owner's own prices on it. */
export function priceUsage(connection: ModelConnection | null, tokens: TokenCounts): Usage {
  return usageOf(chargeFor(connection, tokens));
}

export function chargeFor(connection: ModelConnection | null, tokens: TokenCounts): Charge {
  const cost = connection && listedCost(connection, tokens);
  return { priceName: priceNameOf(connection), inputTokens: tokens.input, outputTokens: tokens.output, cost };
}

/** Null for a model that is not in the table, and for an account whose plan we cannot see. */
function listedCost({ provider, model, baseUrl, signedIn }: ModelConnection, tokens: TokenCounts): number | null {
  if (!model || signedIn) return null;
  const used = {
    input_tokens: tokens.input,
    output_tokens: tokens.output,
    cache_read_tokens: tokens.cacheRead,
    cache_write_tokens: tokens.cacheWrite,
  };
  // Another service may charge anything for a model with a well-known name, so it is priced by its address alone.
  const seller = provider === "compatible" ? { providerApiUrl: baseUrl ?? "" } : { providerId: provider };
  return calcPrice(used, model, seller)?.total_price ?? null;
}
