import type { ModelMessage, ToolCallPart } from "ai";
import type { ModelConnection, Role, Usage } from "../../domain/builders/builder";
import { ok } from "../../domain/problem";
import { type Builder, mostRepliesWithoutTools } from "../builder";
import { describeTools } from "../describe-tools";
import { priceUsage } from "../price-usage";
import { askPatiently, type ModelReply, type ModelRequest, tokensToRead } from "./ask-model";
import { startConversation } from "./conversation";
import { countTokens } from "./count-tokens";
import { startInsisting } from "./insistence";
import { boundReplies } from "./reply-bound";
import { readWrittenCalls } from "./written-calls";

/** A turn cannot spin: it ends after this many calls, and the gates judge what is there. */
const mostCalls = 40;

// The SDK would print its warnings to standard output, which `--json` needs for itself.
globalThis.AI_SDK_LOG_WARNINGS = false;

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
      instructions: assignment.instructions,
      bounded: boundReplies(),
    };
    let repliesWithoutTools = 0;

    for (let call = 1; call <= mostCalls && !toolbox.isFinished(); call++) {
      const reply = await askPatiently(asking, assignment);
      if ("ok" in reply) return reply;
      await onUsage(usageOfReply(asking, role, reply));

      const { calls, messages } = callsIn(reply, call);
      const answers = [];
      toolbox.beginReply();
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

/** Where a service does not say what a call took, we count it ourselves. */
function usageOfReply(asking: ModelRequest, role: Role, { usage, response }: ModelReply): Usage {
  const { inputTokens, outputTokens, inputTokenDetails: details } = usage;
  const priced = priceUsage(asking.connection, {
    input: inputTokens || tokensToRead(asking),
    output: outputTokens || (inputTokens ? 0 : countTokens(response.messages)),
    cacheRead: details.cacheReadTokens,
    cacheWrite: details.cacheWriteTokens,
  });
  const { model: asked, quickModel, roleModels } = asking.connection;
  const ownRole = roleModels?.[role] === asked && { role };
  const models = [{ asked, answered: response.modelId, quick: asked === quickModel, ...ownRole }];
  return { ...priced, models, ...(!inputTokens && { estimated: true }) };
}

/** Calls that it wrote as text go into the conversation as the calls that they were meant to be. */
function callsIn(reply: ModelReply, number: number): { calls: ToolCallPart[]; messages: ModelMessage[] } {
  const calls = readWrittenCalls(reply.text, { cutOff: reply.finishReason === "length" }).map(
    (call, index) => ({ ...call, type: "tool-call", toolCallId: `written_${number}_${index}` }) as const,
  );
  if (reply.toolCalls.length > 0 || calls.length === 0)
    return { calls: reply.toolCalls, messages: reply.response.messages };
  return { calls, messages: [{ role: "assistant", content: calls }] };
}
