import { APICallError, generateText, jsonSchema, type ToolSet, tool } from "ai";
import type { ModelConnection } from "../../domain/builders/builder";
import { ok, type Result } from "../../domain/problem";
import type { Assignment } from "../builder";
import type { DescribedTool } from "../describe-tools";
import { chargeFor, priceUsage } from "../price-usage";
import type { Conversation } from "./conversation";
import { countTokens } from "./count-tokens";
import { explainModelError, mayBeTooLong, mayRefusePictures } from "./explain-model-error";
import type { Insistence } from "./insistence";
import { type LanguageModel, languageModel } from "./language-model";
import { readOutage } from "./read-outage";
import type { Bounded } from "./reply-bound";

/** Node's own fetch gives up on a silent server at five minutes, and then the SDK would pay for the call again. */
const callTimeoutMs = 290_000;

export type ModelReply = Awaited<ReturnType<typeof generateText>>;
export type ModelRequest = {
  connection: ModelConnection;
  key: string | undefined;
  instructions: string;
  conversation: Conversation;
  insistence: Insistence;
  tools: DescribedTool[];
  bounded: Bounded;
};

/** Gives a result, and no reply, when the turn must end. */
export async function askPatiently(asking: ModelRequest, assignment: Assignment): Promise<ModelReply | Result> {
  const { connection, key, conversation, insistence, bounded } = asking;
  const { toolbox, signal, mayCall, mayWrite, foresee, waitOut, onBlind } = assignment;
  const model = await languageModel(connection, key);
  while (!toolbox.isFinished() && !signal?.aborted && (await mayCall())) {
    const input = tokensToRead(asking);
    // At its dearest, all that the call reads is also written to the cache.
    const dearest = (output: number) => chargeFor(connection, { input, output, cacheWrite: input });
    const room = (await mayWrite?.(dearest)) ?? Number.POSITIVE_INFINITY;
    if (room === 0) break;
    await foresee?.(priceUsage(connection, { input, output: 0 }));
    try {
      return await bounded(room, (bound) => ask(model, asking, bound, signal));
    } catch (error) {
      if (wasTurnedAway(error)) await foresee?.(null);
      const outage = readOutage(error, connection);
      if (mayRefusePictures(error) && conversation.dropPictures()) onBlind?.();
      else if (mayBeTooLong(error) && insistence.giveUp()) continue;
      else if (mayBeTooLong(error) && conversation.canShrink()) conversation.shrink(toolbox.correct("context-full"));
      else if (!outage || !(await waitOut(outage))) return explainModelError(error, key);
    }
  }
  return signal?.aborted ? explainModelError(signal.reason, key) : ok();
}

export function tokensToRead({ instructions, conversation, tools }: ModelRequest): number {
  return countTokens([instructions, conversation.messages(), tools]);
}

/** A call that we cut off, or whose answer we could not read, may well be billed. */
function wasTurnedAway(error: unknown): boolean {
  return APICallError.isInstance(error) && error.statusCode !== 200;
}

function ask(
  model: LanguageModel,
  asking: ModelRequest,
  maxOutputTokens?: number,
  signal?: AbortSignal,
): Promise<ModelReply> {
  const { connection, instructions, conversation, insistence, tools } = asking;
  return generateText({
    model: insistence.on(model, tools),
    system: instructions,
    messages: conversation.messages(),
    tools: toolSet(tools, connection),
    maxOutputTokens,
    // Waiting is left to the engine, which shows it and keeps it off the clock.
    maxRetries: 0,
    // One for each call, since the SDK never takes its listener off.
    abortSignal: signal && AbortSignal.any([signal]),
    timeout: callTimeoutMs,
    providerOptions: {
      anthropic: { cacheControl: { type: "ephemeral" } },
      // OpenAI keeps each request unless told not to. The SDK then carries a model's reasoning along itself, encrypted.
      openai: { store: false },
      compatible: { strictJsonSchema: false },
    },
  });
}

function toolSet(tools: DescribedTool[], { provider }: ModelConnection): ToolSet {
  // OpenAI's Responses API is strict unless told otherwise, which makes every optional argument a required one.
  const strict = provider === "openai" ? false : undefined;
  return Object.fromEntries(
    tools.map(({ name, description, inputSchema }) => [
      name,
      tool({ description, strict, inputSchema: jsonSchema(inputSchema) }),
    ]),
  );
}
