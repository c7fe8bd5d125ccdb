import type { Usage as Reported } from "@agentclientprotocol/sdk/unstable";
import { noUsage, tokensOf, type Usage } from "../../domain/builders/builder";
import type { Charge } from "../../domain/builders/price";
import { addUsage, countedCost, usageOf } from "../../domain/builders/usage";
import { chargeFor, priceUsage, type TokenCounts } from "../price-usage";
import type { Agent } from "./agent";
import { profiles } from "./profiles";

const charactersPerToken = 4;

export type Tally = {
  /** Text that the model will read in each call from now on. */
  told: (text: string) => void;
  /** One model call, which wrote this. */
  answered: (text: string) => void;
  /** The agent's own word on how many tokens its context holds. */
  contextIs: (tokens: number) => void;
  soFar: () => Usage;
  /** The same, and what the next call must read. */
  withNextCall: () => Usage;
  /** The next call, by the length of its reply. */
  nextCall: (written: number) => Charge;
  /** The usage since the last time, by the agent's count where that can be relied on. */
  take: (reported: Reported | null | undefined) => Usage;
};

/** Agents count tokens only as a prompt ends, if at all. The caps cannot wait for that, so we count what passes. */
export function createTally({ connection }: Agent): Tally {
  const price = (tokens: TokenCounts): Usage => priceUsage(connection, tokens);
  const count = (text: string): number => Math.ceil(text.length / charactersPerToken);
  let estimate = noUsage;
  let context = 0;
  let cached = 0;
  const nextCall = (output: number): Charge => chargeFor(connection, { input: context, output, cacheRead: cached });
  return {
    told(text) {
      context += count(text);
    },
    answered(text) {
      estimate = addUsage(estimate, price({ input: context, output: count(text), cacheRead: cached }));
      cached = context;
      context += count(text);
    },
    contextIs(tokens) {
      context = Math.max(tokens, 0);
      cached = Math.min(cached, context);
    },
    soFar: () => estimate,
    withNextCall: () => addUsage(estimate, usageOf(nextCall(0))),
    nextCall,
    take(reported) {
      const counted = estimate;
      estimate = noUsage;
      if (!reported || !(reported.totalTokens > 0)) return { ...counted, estimated: true };
      const output = reported.outputTokens;
      const [cacheRead, cacheWrite] = [reported.cachedReadTokens ?? 0, reported.cachedWriteTokens ?? 0];
      // Agents differ on whether `inputTokens` holds the cached ones. The total always does.
      const told = price({
        input: Math.max(reported.totalTokens - output, cacheRead + cacheWrite),
        output,
        cacheRead,
        cacheWrite,
      });
      if (!Number.isFinite(tokensOf(told)) || output < 0) return { ...counted, estimated: true };
      const calls = Math.max(counted.calls, 1);
      if (connection && profiles[connection.agent].reportsLastCallOnly && calls > 1)
        return { ...(tokensOf(told) > tokensOf(counted) ? told : counted), calls, estimated: true };
      return { ...told, calls, dearest: { cost: countedCost(told) / calls, tokens: tokensOf(told) / calls } };
    },
  };
}
