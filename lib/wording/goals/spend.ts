import { agents } from "../../domain/builders/agent";
import type { BuilderChoice, ModelConnection, Provider, Usage } from "../../domain/builders/builder";
import { cautiousPrice, type Price } from "../../domain/builders/price";
import { countedCost } from "../../domain/builders/usage";

export const providerNames: Record<Provider, string> = {
  anthropic: "Anthropic",
  openai: "OpenAI",
  google: "Google",
  compatible: "Another service",
};

export function formatCost({ cost }: { cost: number }): string {
  return cost > 0 && cost < 0.005 ? "Less than $0.01" : `$${cost.toFixed(2)}`;
}

/** Never rounded: a price can be a fraction of a cent. */
export function priceWords({ input, output }: Price): string {
  const [read, written] = [input, output].map((amount) =>
    amount.toLocaleString("en", { minimumFractionDigits: Number.isInteger(amount) ? 0 : 2, maximumFractionDigits: 6 }),
  );
  return `$${read} for a million tokens read, and $${written} for a million written`;
}

export const cautiousPriceSentence = `We count a high price, to be safe: ${priceWords(cautiousPrice)}.`;

export function priceSentence(model: { priceName: string; given: Price | null; isListed: boolean }): string {
  const name = model.priceName || "this builder";
  if (!model.given)
    return model.isListed
      ? `We count the list price of ${name}.`
      : `We do not know the price of ${name}. ${cautiousPriceSentence}`;
  if (model.given.input + model.given.output === 0)
    return `You said that ${name} is free. So only the limits on time, tries and tokens can stop it.`;
  return `You gave the price of ${name}. It is ${priceWords(model.given)}.`;
}

/** An unknown price is never taken for zero, and an estimate is never given as the bill. */
export function spendSentence(usage: Usage): string {
  if (usage.calls === 0)
    return usage.cost === null && !usage.refused ? "We do not know what it cost." : "You spent nothing.";
  const cost = countedCost(usage);
  const amount = formatCost({ cost }).toLowerCase();
  const about = amount.replace(/^\$/, "about $$");
  if (usage.cost === null)
    return `We do not know this builder's prices. Our estimate is ${about}. ${cautiousPriceSentence}`;
  return `You spent ${cost > 0 && (usage.estimated || usage.unsettled) ? about : amount}.`;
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
