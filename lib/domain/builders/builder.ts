import { z } from "zod";
import { agentNameSchema, agents, providerSchema } from "./agent";
import { chargeSchema } from "./price";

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

export function isOnThisComputer({ baseUrl }: ModelConnection): boolean {
  return baseUrl !== null && /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(baseUrl).hostname);
}

/** A model where it is sold, since another service may charge anything for the same name. Null is for an agent's command. */
export function priceNameOf(connection: ModelConnection | null): string {
  if (!connection) return "the agent that you named";
  const { model, baseUrl, agent, signedIn } = connection;
  if (agent && signedIn) return `${agents[agent].title} on your own account`;
  const name = model || `the model that ${agent ? agents[agent].title : "the service"} picks`;
  return baseUrl ? `${name} at ${new URL(baseUrl).host}` : name;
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
  /** The same tokens and cost, model by model, so that a price which is given later can be put on them. */
  charges: z.array(chargeSchema),
  /** How many calls are counted as we foresaw them: they are under way, or we never heard what they took. */
  unsettled: z.number().optional(),
  /** The least that the call needed which a cap has just refused. */
  refused: chargeSchema.optional(),
  /** The most that any one call took, from which the next is foreseen. */
  dearest: z.object({ cost: z.number(), tokens: z.number() }).optional(),
  /** Some of the tokens were counted by us, from the text that passed, since an agent did not report them. */
  estimated: z.boolean().optional(),
  /** Each once, in the order first heard from. */
  models: z.array(answeringModelSchema),
});
export type Usage = z.infer<typeof usageSchema>;

export const noUsage: Usage = { calls: 0, inputTokens: 0, outputTokens: 0, cost: 0, charges: [], models: [] };

export function tokensOf({ inputTokens, outputTokens }: Usage): number {
  return inputTokens + outputTokens;
}
