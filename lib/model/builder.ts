import { z } from "zod";
import { agentNameSchema, providerSchema } from "./agent";

export const roleSchema = z.enum([
  "architect",
  "tester",
  "implementer",
  "reviewer",
  "architecture-critic",
  "visual-qa",
  "set-up",
]);
export type Role = z.infer<typeof roleSchema>;

export { type Provider, providerSchema } from "./agent";

/** A model and where to reach it. Its key is never part of this. */
export const modelConnectionSchema = z.object({
  provider: providerSchema,
  /** Empty leaves the choice to the agent. */
  model: z.string(),
  /** Needed for `compatible`. For the others, null means the provider's own address. */
  baseUrl: z.string().nullable(),
  /** A cheaper model at the same address, for the quick lane. */
  quickModel: z.string().optional(),
  /** Other models at the same address, for the roles that have one of their own. */
  roleModels: z.partialRecord(roleSchema, z.string()).optional(),
  /** The coding agent that talks to the model. Without one, the built-in builder does. */
  agent: agentNameSchema.optional(),
  /** The agent uses the account that it is signed in to, and is given no key. */
  signedIn: z.boolean().optional(),
});
export type ModelConnection = z.infer<typeof modelConnectionSchema>;

/** Each once, the main one first. */
export function modelsOf({ model, quickModel, roleModels = {} }: ModelConnection): string[] {
  return [...new Set([model, quickModel ?? model, ...Object.values(roleModels)])];
}

export const builderChoiceSchema = z.discriminatedUnion("kind", [
  /** Whatever is connected in Settings when the work runs, so that mending it there mends the goal. */
  z.object({ kind: z.literal("connected") }),
  z.object({ kind: z.literal("practice") }),
  /** Named on the command line. Its key comes from the environment and is never stored. */
  z.object({ kind: z.literal("command-line"), connection: modelConnectionSchema, hasKey: z.boolean() }),
  /** Any program that speaks the Agent Client Protocol, and the folder that it was named from. */
  z.object({ kind: z.literal("agent-command"), command: z.string(), folder: z.string() }),
]);
export type BuilderChoice = z.infer<typeof builderChoiceSchema>;

/** What we asked for, and what the service says answered. */
const answeringModelSchema = z.object({
  asked: z.string(),
  answered: z.string(),
  quick: z.boolean(),
  /** Set for a role that has a model of its own. */
  role: roleSchema.optional(),
});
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
  /** Some of the tokens were counted by us, from the text that passed, since an agent did not report them. */
  estimated: z.boolean().optional(),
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

/** `more` is one call, unless it names its own dearest. */
export function addUsage(total: Usage, more: Usage): Usage {
  const dearest = more.dearest ?? { cost: knownCostOf(more), tokens: tokensOf(more) };
  return {
    calls: total.calls + more.calls,
    inputTokens: total.inputTokens + more.inputTokens,
    outputTokens: total.outputTokens + more.outputTokens,
    cost: total.cost === null || more.cost === null ? null : total.cost + more.cost,
    knownCost: knownCostOf(total) + knownCostOf(more),
    dearest: {
      cost: Math.max(total.dearest?.cost ?? 0, dearest.cost),
      tokens: Math.max(total.dearest?.tokens ?? 0, dearest.tokens),
    },
    ...((total.estimated || more.estimated) && { estimated: true }),
    models: [...new Map([...total.models, ...more.models].map((each) => [JSON.stringify(each), each])).values()],
  };
}
