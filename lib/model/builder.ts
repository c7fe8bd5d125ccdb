import { z } from "zod";

export const roleSchema = z.enum([
  "architect",
  "tester",
  "implementer",
  "reviewer",
  "architecture-critic",
  "visual-qa",
]);
export type Role = z.infer<typeof roleSchema>;

export const providerSchema = z.enum(["anthropic", "openai", "google", "compatible"]);
export type Provider = z.infer<typeof providerSchema>;

/** A model and where to reach it. Its key is never part of this. */
export const modelConnectionSchema = z.object({
  provider: providerSchema,
  model: z.string(),
  /** Needed for `compatible`. For the others, null means the provider's own address. */
  baseUrl: z.string().nullable(),
  /** A cheaper model at the same address, for the quick lane. */
  quickModel: z.string().optional(),
});
export type ModelConnection = z.infer<typeof modelConnectionSchema>;

export const builderChoiceSchema = z.discriminatedUnion("kind", [
  /** Whatever is connected in Settings when the work runs, so that mending it there mends the goal. */
  z.object({ kind: z.literal("connected") }),
  z.object({ kind: z.literal("practice") }),
  /** Named on the command line. Its key comes from the environment and is never stored. */
  z.object({ kind: z.literal("command-line"), connection: modelConnectionSchema, hasKey: z.boolean() }),
]);
export type BuilderChoice = z.infer<typeof builderChoiceSchema>;

/** What we asked for, and what the service says answered. */
const answeringModelSchema = z.object({ asked: z.string(), answered: z.string(), quick: z.boolean() });
export type AnsweringModel = z.infer<typeof answeringModelSchema>;

export const usageSchema = z.object({
  calls: z.number(),
  inputTokens: z.number(),
  outputTokens: z.number(),
  /** In US dollars. Null once any call had no known price: unknown is not zero. */
  cost: z.number().nullable(),
  /** The part of the cost that is known, which the cap on money still watches. */
  knownCost: z.number().optional(),
  /** The most that any one call took, from which the next is foreseen. */
  dearest: z.object({ cost: z.number(), tokens: z.number() }).optional(),
  /** Each once, in the order first heard from. */
  models: z.array(answeringModelSchema).default([]),
});
export type Usage = z.infer<typeof usageSchema>;

export const noUsage: Usage = { calls: 0, inputTokens: 0, outputTokens: 0, cost: 0, models: [] };

export function tokensOf({ inputTokens, outputTokens }: Usage): number {
  return inputTokens + outputTokens;
}

export function knownCostOf({ cost, knownCost = 0 }: Usage): number {
  return cost ?? knownCost;
}

/** `more` is one call. */
export function addUsage(total: Usage, more: Usage): Usage {
  return {
    calls: total.calls + more.calls,
    inputTokens: total.inputTokens + more.inputTokens,
    outputTokens: total.outputTokens + more.outputTokens,
    cost: total.cost === null || more.cost === null ? null : total.cost + more.cost,
    knownCost: knownCostOf(total) + knownCostOf(more),
    dearest: {
      cost: Math.max(total.dearest?.cost ?? 0, knownCostOf(more)),
      tokens: Math.max(total.dearest?.tokens ?? 0, tokensOf(more)),
    },
    models: [...new Map([...total.models, ...more.models].map((each) => [JSON.stringify(each), each])).values()],
  };
}
