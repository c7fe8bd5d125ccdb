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
  /** Each once, in the order first heard from. */
  models: z.array(answeringModelSchema).default([]),
});
export type Usage = z.infer<typeof usageSchema>;

export const noUsage: Usage = { calls: 0, inputTokens: 0, outputTokens: 0, cost: 0, models: [] };

export function addUsage(total: Usage, more: Usage): Usage {
  return {
    calls: total.calls + more.calls,
    inputTokens: total.inputTokens + more.inputTokens,
    outputTokens: total.outputTokens + more.outputTokens,
    cost: total.cost === null || more.cost === null ? null : total.cost + more.cost,
    models: [...new Map([...total.models, ...more.models].map((each) => [JSON.stringify(each), each])).values()],
  };
}
