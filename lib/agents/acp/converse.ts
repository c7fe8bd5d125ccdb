import { mkdir } from "node:fs/promises";
import path from "node:path";
import type { ContentBlock, PromptResponse, SessionUpdate } from "@agentclientprotocol/sdk/unstable";
import { type Piped, startPiped } from "../../sandbox/start-piped";
import { type Assignment, mostRepliesWithoutTools, withoutPicturesForBuilder } from "../builder";
import { describeTools } from "../describe-tools";
import type { Agent } from "./agent";
import { AgentFault } from "./agent-fault";
import { type AgentSession, openSession } from "./open-session";
import { serveTools } from "./serve-tools";
import { createTally } from "./tally";
import { type AgentWatch, watchAgent } from "./watch-agent";

/** To open a session, between two tool calls, and to end once its turn is over. */
export type Patience = { startMs: number; stepMs: number; partingMs: number };

/** A turn cannot spin: it ends after this many, and the gates judge what is there. */
const mostToolCalls = 120;
/** Nor can an agent spin by itself, on calls that never reach us. Each model call brings up to two signs of life. */
const mostSignsBetweenCalls = 40;

/** One run of the agent's program, from its start to its end. It throws when the agent fails. */
export async function converse(
  agent: Agent,
  assignment: Assignment,
  folder: string,
  patience: Patience,
): Promise<void> {
  const { toolbox, signal, mayCall, mayWrite, foresee, onUsage } = assignment;
  const tally = createTally(agent);
  let running: { piped: Piped; watch: AgentWatch; session?: AgentSession } | undefined;
  let toolCalls = 0;
  let signsOfLife = 0;
  let isDismissed = false;
  let words = "";

  const dismiss = (): void => {
    if (isDismissed) return;
    isDismissed = true;
    // Asked first, since an agent that ends by itself reports what it used.
    running?.session?.cancel();
    running?.watch.allow(patience.partingMs / 3);
  };
  // We cannot bound an agent's reply, but a call that could not even read its context is never set off.
  const affordsCall = async (): Promise<boolean> => {
    if (!(await mayCall(tally.soFar())) || (await mayWrite?.(tally.nextCall, tally.soFar())) === 0) return false;
    await foresee?.(tally.withNextCall());
    return true;
  };
  const callTool = async (name: string, input: unknown): Promise<string> => {
    tally.answered(JSON.stringify([name, input]));
    signsOfLife = 0;
    if (toolbox.isFinished() || ++toolCalls > mostToolCalls) dismiss();
    if (isDismissed) return "Error: your turn is over.";
    running?.watch.allow(null);
    const result = await toolbox.call(name, input);
    tally.told(result);
    running?.watch.allow(toolbox.isFinished() ? patience.partingMs : patience.stepMs);
    // Our answer is what sets off its next model call.
    if (!toolbox.isFinished() && !(await affordsCall().catch(() => false))) dismiss();
    return result;
  };
  const onUpdate = (update: SessionUpdate): void => {
    if (update.sessionUpdate === "usage_update") tally.contextIs(update.used);
    if (["usage_update", "tool_call"].includes(update.sessionUpdate) && ++signsOfLife > mostSignsBetweenCalls)
      dismiss();
    if (update.sessionUpdate === "agent_message_chunk" && update.content.type === "text")
      words = (words + update.content.text).slice(-2000);
  };
  const prompt = async (session: AgentSession, blocks: ContentBlock[]): Promise<PromptResponse | null> => {
    for (const block of blocks) if (block.type === "text") tally.told(block.text);
    if (!(await affordsCall())) return null;
    words = "";
    running?.watch.allow(patience.stepMs);
    let response: PromptResponse | undefined;
    try {
      response = await session.prompt(blocks);
      if (!isDismissed) tally.answered(words);
      return response;
    } finally {
      // The call that was under way is billed, though we ended it.
      if (!response && signal?.aborted) tally.answered(words);
      const usage = tally.take(response?.usage);
      await (usage.calls > 0 ? onUsage(usage) : foresee?.(null));
    }
  };

  const { toolPrefix = "" } = agent;
  const described = describeTools(toolbox).map((tool) => ({ ...tool, name: toolPrefix + tool.name }));
  const tools = described.map(({ name }) => name);
  tally.told(JSON.stringify(described));
  const server = await serveTools(folder, described, (name, input) => callTool(name.slice(toolPrefix.length), input));
  const stop = (): void => running?.piped.end();
  signal?.addEventListener("abort", stop);
  try {
    const empty = path.join(folder, "empty");
    await mkdir(empty);
    const { quirks, ...launch } = await agent.prepare({ folder, empty, tools, relay: server.relay });
    signal?.throwIfAborted();
    const piped = startPiped(launch);
    running = { piped, watch: watchAgent(piped) };
    running.watch.allow(patience.startMs);
    const session = await openSession(piped, running.watch, {
      ...quirks,
      cwd: empty,
      relay: server.relay,
      tools,
      onUpdate,
    });
    running.session = session;

    let blocks = firstPrompt(assignment, session);
    for (let idle = 0; ; ) {
      const callsBefore = toolCalls;
      const response = await prompt(session, blocks);
      if (!response || toolbox.isFinished() || isDismissed) return;
      const { stopReason } = response;
      if (stopReason === "refusal") throw new AgentFault("declined", words);
      if (toolCalls === callsBefore && ++idle >= mostRepliesWithoutTools) break;
      blocks = [{ type: "text", text: toolbox.correct(stopReason === "max_tokens" ? "cut-off" : "no-call") }];
      if (toolbox.isFinished()) return;
    }
    // Some agents tell of a fault in words alone, and then end as if all were well.
    if (toolCalls === 0) throw new AgentFault(server.wasAsked() ? "idle" : "no-tools", words);
  } catch (error) {
    if (!isDismissed) throw error;
  } finally {
    isDismissed = true;
    signal?.removeEventListener("abort", stop);
    stop();
    await Promise.all([running?.piped.exited, server.close()]);
    running?.watch.allow(null);
  }
}

function firstPrompt(
  { instructions, brief, pictures = [], onBlind }: Assignment,
  session: AgentSession,
): ContentBlock[] {
  const text = `${instructions}\n\n${brief}`;
  if (pictures.length > 0 && !session.takesPictures) {
    onBlind?.();
    return [{ type: "text", text: `${text}\n\n${withoutPicturesForBuilder}` }];
  }
  const shown = pictures.flatMap(({ caption, picture }): ContentBlock[] => [
    { type: "text", text: `\n\n${caption}` },
    { type: "image", data: picture.base64, mimeType: picture.mediaType },
  ]);
  return [{ type: "text", text }, ...shown];
}
