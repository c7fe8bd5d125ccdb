import type { BuilderChoice, ModelConnection, Provider, Usage } from "../model/builder";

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
  if (usage.cost !== null) return `You spent ${formatCost(usage).toLowerCase()}.`;
  const tokens = (usage.inputTokens + usage.outputTokens).toLocaleString("en");
  return `We do not know this builder's prices. It read and wrote ${tokens} tokens, which are bits of words.`;
}

/** Who builds, and who is billed. */
export function billingSentence(choice: BuilderChoice, connected: ModelConnection | null): string {
  if (choice.kind === "practice")
    return "The practice builder follows a script. It is not an AI, and nobody is billed.";
  const connection = choice.kind === "command-line" ? choice.connection : connected;
  if (!connection) return "No builder is connected yet.";
  const { provider, model, baseUrl } = connection;
  if (baseUrl === null)
    return `${model} does the work. ${providerNames[provider]} bills the account that owns your key.`;
  return `${model} does the work, at ${new URL(baseUrl).host}. Any bill comes from whoever runs that service.`;
}
