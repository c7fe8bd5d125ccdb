import { agents } from "../model/agent";
import { type BuilderChoice, type ModelConnection, type Provider, tokensOf, type Usage } from "../model/builder";

export const providerNames: Record<Provider, string> = {
  anthropic: "Anthropic",
  openai: "OpenAI",
  google: "Google",
  compatible: "Another service",
};

/** An unknown price is unknown, not zero. */
export function formatCost({ cost }: Pick<Usage, "cost">): string {
  if (cost === null) return "Unknown";
  return cost > 0 && cost < 0.005 ? "Less than $0.01" : `$${cost.toFixed(2)}`;
}

export function spendSentence(usage: Usage): string {
  if (usage.calls === 0) return "You spent nothing.";
  const about = usage.estimated ? "about " : "";
  if (usage.cost !== null) return `You spent ${formatCost(usage).toLowerCase().replace(/^\$/, `${about}$$`)}.`;
  const tokens = tokensOf(usage).toLocaleString("en");
  return `We do not know this builder's prices. It read and wrote ${about}${tokens} tokens, which are bits of words.`;
}

/** Who builds, and who is billed. */
export function billingSentence(choice: BuilderChoice, connected: ModelConnection | null): string {
  if (choice.kind === "practice")
    return "The practice builder follows a script. It is not an AI, and nobody is billed.";
  if (choice.kind === "agent-command")
    return "An agent that you named does the work. It bills whichever account it is signed in to.";
  const connection = choice.kind === "command-line" ? choice.connection : connected;
  if (!connection) return "No builder is connected yet.";
  const { provider, baseUrl, agent, signedIn } = connection;
  const who = builderName(connection);
  if (agent && signedIn)
    return `${who} does the work. It uses the ${agents[agent].account} that you signed in to, and no key.`;
  if (baseUrl === null) return `${who} does the work. ${providerNames[provider]} bills the account that owns your key.`;
  return `${who} does the work, at ${new URL(baseUrl).host}. Any bill comes from whoever runs that service.`;
}

export function builderName({ agent, model }: ModelConnection): string {
  if (!agent) return model;
  return model ? `${agents[agent].title} with ${model}` : agents[agent].title;
}
