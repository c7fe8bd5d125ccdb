import { type AgentName, agentNames, agents } from "@/lib/domain/builders/agent";
import type { ModelConnection, Provider, Role } from "@/lib/domain/builders/builder";
import { providerNames } from "@/lib/wording/goals/spend";

/** Who runs the model, as the owner thinks of it. */
export type ModelRunner = Provider | AgentName | "local";

export const runnerGroups: { title: string; runners: [ModelRunner, string][] }[] = [
  { title: "An AI company, with your key", runners: Object.entries(providerNames) as [Provider, string][] },
  { title: "A coding agent that you pay for", runners: agentNames.map((name) => [name, agents[name].title]) },
  { title: "Free, but slow and less able", runners: [["local", "A model on this computer"]] },
];

/** The models are suggestions whose price we know; any other name can be typed. The first is filled in. */
export const providers: Record<Provider, { models: string[]; keyHint: string }> = {
  anthropic: {
    models: ["claude-sonnet-5-5", "claude-opus-5-5", "claude-haiku-5-5"],
    keyHint: "Make a key in your Anthropic account, and paste it here.",
  },
  openai: {
    models: ["gpt-6.1-sol", "gpt-6-astra", "gpt-6-luna"],
    keyHint: "Make a key in your OpenAI account, and paste it here.",
  },
  google: {
    models: ["gemini-pro-latest", "gemini-flash-latest"],
    keyHint: "Make a key in Google AI Studio, and paste it here.",
  },
  compatible: { models: [], keyHint: "Leave this empty if the service needs no key." },
};

export type Typed = {
  model: string;
  quickModel: string;
  baseUrl: string;
  roleModels: Partial<Record<Role, string>>;
  signedIn: boolean;
};

export function agentOf(runner: ModelRunner): AgentName | undefined {
  return agentNames.find((name) => name === runner);
}

export function providerOf(runner: ModelRunner): Provider {
  const agent = agentOf(runner);
  if (agent) return agents[agent].provider;
  return runner === "local" ? "compatible" : (runner as Provider);
}

export function runnerOf({ agent, provider }: ModelConnection): ModelRunner {
  return agent ?? provider;
}

export function typedOf({
  model,
  quickModel = "",
  baseUrl,
  roleModels = {},
  signedIn = false,
}: ModelConnection): Typed {
  return { model, quickModel, baseUrl: baseUrl ?? "", roleModels, signedIn };
}

export function blankFor(runner: ModelRunner): Typed {
  const signedIn = agentOf(runner) !== undefined;
  const [model = ""] = signedIn ? [] : providers[providerOf(runner)].models;
  return { model, quickModel: "", baseUrl: "", roleModels: {}, signedIn };
}
