import { generateText, jsonSchema, type ModelMessage, type ToolResultPart, type ToolSet, tool } from "ai";
import { z } from "zod";
import type { ModelConnection } from "../../model/builder";
import { ok, type Result } from "../../model/problem";
import type { Toolbox } from "../../tools/toolbox";
import type { Builder, Exhibit } from "../builder";
import { compactTurn } from "./compact-turn";
import { explainModelError, mayRefusePictures } from "./explain-model-error";
import { languageModel } from "./language-model";
import { priceUsage } from "./price-usage";
import { readOutage } from "./read-outage";

/** A turn cannot spin: it ends after this many calls, and the gates judge what is there. */
const mostCalls = 40;
const mostRepliesWithoutTools = 2;
/** Node's own fetch gives up on a silent server at five minutes, and then the SDK would pay for the call again. */
const callTimeoutMs = 290_000;

// The SDK would print its warnings to standard output, which `--json` needs for itself.
globalThis.AI_SDK_LOG_WARNINGS = false;

/** The model only names tool calls. The engine runs them, one at a time and in order. */
export function builtInBuilder(connection: ModelConnection, key: string | undefined): Builder {
  return async ({ instructions, brief, exhibits = [], onBlind, toolbox, signal, mayCall, onUsage, waitOut }) => {
    const request = {
      model: languageModel(connection, key),
      system: instructions,
      tools: describeTools(toolbox, connection),
      // Waiting is left to the engine, which shows it and keeps it off the clock.
      maxRetries: 0,
    };
    const messages: ModelMessage[] = [withExhibits(brief, exhibits)];
    const ask = () =>
      generateText({
        ...request,
        messages,
        abortSignal: signal,
        timeout: callTimeoutMs,
        providerOptions: { anthropic: { cacheControl: { type: "ephemeral" } } },
      });
    const askInWordsAlone = (error: unknown) => {
      if (exhibits.length === 0 || messages.length > 1 || !mayRefusePictures(error)) throw error;
      onBlind?.();
      messages[0] = { role: "user", content: `${brief}\n\nThere are pictures, but you cannot be shown them.` };
      return ask();
    };
    const askPatiently = async (): Promise<Awaited<ReturnType<typeof ask>> | Result> => {
      while (await mayCall()) {
        try {
          return await ask().catch(askInWordsAlone);
        } catch (error) {
          const outage = readOutage(error, connection);
          if (!outage || !(await waitOut(outage))) return explainModelError(error, key);
        }
      }
      return ok();
    };
    let repliesWithoutTools = 0;

    for (let call = 1; call <= mostCalls && !toolbox.isFinished(); call++) {
      compactTurn(messages);
      const reply = await askPatiently();
      if ("ok" in reply) return reply;
      const { model: asked, quickModel } = connection;
      const models = [{ asked, answered: reply.response.modelId, quick: asked === quickModel }];
      await onUsage({ ...priceUsage(connection, reply.usage), models });
      messages.push(...reply.response.messages);

      if (reply.toolCalls.length === 0) {
        if (++repliesWithoutTools >= mostRepliesWithoutTools) break;
        messages.push({
          role: "user",
          content: "Words change nothing here. Use the tools, and call finish when you are done.",
        });
      }
      const results: ToolResultPart[] = [];
      // The SDK has already answered the calls that it could not read.
      for (const { toolCallId, toolName, input } of reply.toolCalls.filter(({ invalid }) => !invalid)) {
        const value = await toolbox.call(toolName, input);
        results.push({ type: "tool-result", toolCallId, toolName, output: { type: "text", value } });
      }
      if (results.length > 0) messages.push({ role: "tool", content: results });
      if (call === mostCalls - 3)
        messages.push({ role: "user", content: "Your turn is nearly over. Call finish now." });
    }
    return ok();
  };
}

function withExhibits(brief: string, exhibits: Exhibit[]): ModelMessage {
  if (exhibits.length === 0) return { role: "user", content: brief };
  const shown = exhibits.flatMap(({ caption, picture: { bytes, mediaType } }) => [
    { type: "text" as const, text: `\n\n${caption}` },
    { type: "image" as const, image: bytes, mediaType },
  ]);
  return { role: "user", content: [{ type: "text", text: brief }, ...shown] };
}

/** Schemas only describe: the toolbox checks the arguments, so that every builder gets the same corrections. */
function describeTools({ tools }: Pick<Toolbox, "tools">, { provider }: ModelConnection): ToolSet {
  // OpenAI's Responses API is strict unless told otherwise, which makes every optional argument a required one.
  const strict = provider === "openai" ? false : undefined;
  const described = tools.map(({ name, description, input }) => {
    const schema = z.toJSONSchema(input, { io: "input", target: "draft-7" });
    return [name, tool({ description, strict, inputSchema: jsonSchema(schema as Parameters<typeof jsonSchema>[0]) })];
  });
  return Object.fromEntries(described);
}
