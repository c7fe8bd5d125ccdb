import { calcPrice } from "@pydantic/genai-prices";
import type { ModelConnection, Usage } from "../model/builder";

/** `input` includes what was read from the cache or written to it. */
export type Tokens = { input: number; output: number; cacheRead?: number; cacheWrite?: number };

/** Prices come from an offline table. A model that is not in it, or a call that reports no tokens, has no known cost. */
export function priceUsage(
  { provider, model, baseUrl }: ModelConnection,
  { input, output, cacheRead, cacheWrite }: Tokens,
): Omit<Usage, "models"> {
  const tokens = {
    input_tokens: input,
    output_tokens: output,
    cache_read_tokens: cacheRead,
    cache_write_tokens: cacheWrite,
  };
  // Another service may charge anything for a model with a well-known name, so it is priced by its address alone.
  const seller = provider === "compatible" ? { providerApiUrl: baseUrl ?? "" } : { providerId: provider };
  const price = model && input + output > 0 ? calcPrice(tokens, model, seller) : null;
  return { calls: 1, inputTokens: input, outputTokens: output, cost: price?.total_price ?? null };
}
