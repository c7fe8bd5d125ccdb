import { generateText, jsonSchema, type ModelMessage, type ToolCallPart, type ToolSet, tool } from "ai";
import type { ModelConnection } from "../../model/builder";
import { ok, type Result } from "../../model/problem";
import { type Assignment, type Builder, mostRepliesWithoutTools } from "../builder";
import { type DescribedTool, describeTools } from "../describe-tools";
import { priceUsage } from "../price-usage";
import { type Conversation, startConversation } from "./conversation";
import { explainModelError, mayBeTooLong, mayRefusePictures } from "./explain-model-error";
import { type Insistence, startInsisting } from "./insistence";
import { languageModel } from "./language-model";
import { readOutage } from "./read-outage";
import { readWrittenCalls } from "./written-calls";

/** A turn cannot spin: it ends after this many calls, and the gates judge what is there. */
const mostCalls = 40;
/** Node's own fetch gives up on a silent server at five minutes, and then the SDK would pay for the call again. */
const callTimeoutMs = 290_000;

// The SDK would print its warnings to standard output, which `--json` needs for itself.
globalThis.AI_SDK_LOG_WARNINGS = false;

type Reply = Awaited<ReturnType<typeof generateText>>;
type Asking = {
  connection: ModelConnection;
  key: string | undefined;
  conversation: Conversation;
  insistence: Insistence;
  tools: DescribedTool[];
};

/** The model only names tool calls. The engine runs them, one at a time and in order. */
export function builtInBuilder(connection: ModelConnection, key: string | undefined): Builder {
  return async (assignment) => {
    const { role, toolbox, onUsage } = assignment;
    const conversation = startConversation(assignment);
    const asking = {
      connection,
      key,
      conversation,
      insistence: startInsisting(connection),
      tools: describeTools(toolbox),
    };
    let repliesWithoutTools = 0;

    for (let call = 1; call <= mostCalls && !toolbox.isFinished(); call++) {
      const reply = await askPatiently(asking, assignment);
      if ("ok" in reply) return reply;
      const { inputTokens: input = 0, outputTokens: output = 0, inputTokenDetails: details } = reply.usage;
      const tokens = { input, output, cacheRead: details.cacheReadTokens, cacheWrite: details.cacheWriteTokens };
      const { model: asked, quickModel, roleModels } = connection;
      const ownRole = roleModels?.[role] === asked && { role };
      const models = [{ asked, answered: reply.response.modelId, quick: asked === quickModel, ...ownRole }];
      await onUsage({ ...priceUsage(connection, tokens), models });

      const { calls, messages } = callsIn(reply, call);
      const answers = [];
      for (const { toolCallId, toolName, input } of calls)
        answers.push({ toolCallId, toolName, input, text: await toolbox.call(toolName, input) });
      answers.forEach(asking.insistence.heard);
      conversation.add(messages, answers);
      if (answers.length === 0) {
        const isFirmer = asking.insistence.raise();
        if (++repliesWithoutTools >= mostRepliesWithoutTools && !isFirmer) break;
        conversation.say(toolbox.correct(reply.finishReason === "length" ? "cut-off" : "no-call"));
      }
      if (call === mostCalls - 3) conversation.say("Your turn is nearly over. Call finish now.");
    }
    return ok();
  };
}

/** Calls that it wrote as text go into the conversation as the calls that they were meant to be. */
function callsIn(reply: Reply, number: number): { calls: ToolCallPart[]; messages: ModelMessage[] } {
  const calls = readWrittenCalls(reply.text, { cutOff: reply.finishReason === "length" }).map(
    (call, index) => ({ ...call, type: "tool-call", toolCallId: `written_${number}_${index}` }) as const,
  );
  if (reply.toolCalls.length > 0 || calls.length === 0)
    return { calls: reply.toolCalls, messages: reply.response.messages };
  return { calls, messages: [{ role: "assistant", content: calls }] };
}

/** Gives a result, and no reply, when the turn must end. */
async function askPatiently(
  { connection, key, conversation, insistence, tools }: Asking,
  { instructions, toolbox, signal, mayCall, waitOut, onBlind }: Assignment,
): Promise<Reply | Result> {
  const model = await languageModel(connection, key);
  while (!toolbox.isFinished() && (await mayCall())) {
    try {
      return await generateText({
        model: insistence.on(model, tools),
        system: instructions,
        messages: conversation.messages(),
        tools: toolSet(tools, connection),
        // Waiting is left to the engine, which shows it and keeps it off the clock.
        maxRetries: 0,
        // One for each call, since the SDK never takes its listener off.
        abortSignal: signal && AbortSignal.any([signal]),
        timeout: callTimeoutMs,
        providerOptions: {
          anthropic: { cacheControl: { type: "ephemeral" } },
          compatible: { strictJsonSchema: false },
        },
      });
    } catch (error) {
      const outage = readOutage(error, connection);
      if (mayRefusePictures(error) && conversation.dropPictures()) onBlind?.();
      else if (mayBeTooLong(error) && insistence.giveUp()) continue;
      else if (mayBeTooLong(error) && conversation.canShrink()) conversation.shrink(toolbox.correct("context-full"));
      else if (!outage || !(await waitOut(outage))) return explainModelError(error, key);
    }
  }
  return ok();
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
