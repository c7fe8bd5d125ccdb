import { calcPrice } from "@pydantic/genai-prices";
import type { LanguageModelUsage } from "ai";
import type { ModelConnection, Usage } from "../../model/builder";

/** Prices come from an offline table. A model that is not in it, or a call that reports no tokens, has no known cost. */
export function priceUsage(
  { provider, model, baseUrl }: ModelConnection,
  usage: LanguageModelUsage,
): Omit<Usage, "models"> {
  const { inputTokens = 0, outputTokens = 0, inputTokenDetails } = usage;
  const tokens = {
    input_tokens: inputTokens,
    output_tokens: outputTokens,
    cache_read_tokens: inputTokenDetails.cacheReadTokens,
    cache_write_tokens: inputTokenDetails.cacheWriteTokens,
  };
  // Another service may charge anything for a model with a well-known name, so it is priced by its address alone.
  const seller = provider === "compatible" ? { providerApiUrl: baseUrl ?? "" } : { providerId: provider };
  const price = inputTokens + outputTokens > 0 ? calcPrice(tokens, model, seller) : null;
  return { calls: 1, inputTokens, outputTokens, cost: price?.total_price ?? null };
}
