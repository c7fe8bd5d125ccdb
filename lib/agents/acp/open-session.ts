import { Readable, Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import * as acp from "@agentclientprotocol/sdk/unstable";
import type { Piped } from "../../sandbox/start-piped";
import { AgentFault } from "./agent-fault";
import { type Quirks, serverName } from "./profile";
import type { AgentWatch } from "./watch-agent";

export type AgentSession = {
  takesPictures: boolean;
  prompt: (prompt: acp.ContentBlock[]) => Promise<acp.PromptResponse>;
  cancel: () => void;
};

export type Opening = Quirks & {
  cwd: string;
  relay: string[];
  tools: string[];
  onUpdate: (update: acp.SessionUpdate) => void;
};

/** We offer the agent no files and no terminal: our tools, over MCP, are all that it gets. */
export async function openSession({ input }: Piped, watch: AgentWatch, opening: Opening): Promise<AgentSession> {
  const { cwd, relay, meta, knowsServer, wantsTitle, tools, onUpdate } = opening;
  const incoming = Readable.toWeb(watch.heard) as ReadableStream<Uint8Array>;
  const { agent } = acp
    .client({ name: serverName })
    .onRequest(acp.methods.client.session.requestPermission, ({ params }) => answerRequest(params, tools))
    .onNotification(acp.methods.client.session.update, ({ params }) => onUpdate(params.update))
    .connect(acp.ndJsonStream(Writable.toWeb(input), incoming));

  const ask = <Answer>(request: Promise<Answer>): Promise<Answer> =>
    Promise.race([request, watch.failed]).catch(async (error: unknown) => {
      if (error instanceof acp.RequestError || error instanceof AgentFault) throw error;
      // The line broke. How the program ended says more, and is known a moment later.
      if (!(error instanceof acp.MessageTooLargeError)) await Promise.race([watch.failed, sleep(1000)]);
      throw new AgentFault("rubbish", String(error));
    });

  const hello = await ask(
    agent.request(acp.methods.agent.initialize, { protocolVersion: acp.PROTOCOL_VERSION, clientCapabilities: {} }),
  );
  if (hello?.protocolVersion !== acp.PROTOCOL_VERSION)
    throw new AgentFault(
      "rubbish",
      `It speaks version ${hello?.protocolVersion} of ACP, and we speak ${acp.PROTOCOL_VERSION}.`,
    );
  const [command = "", ...args] = relay;
  const mcpServers = knowsServer ? [] : [{ name: serverName, command, args, env: [] }];
  const request: acp.NewSessionRequest = { cwd, mcpServers, _meta: meta };
  const opened = await ask(agent.request(acp.methods.agent.session.new, request));
  const sessionId = opened?.sessionId;
  if (typeof sessionId !== "string") throw new AgentFault("rubbish", "It opened no session.");
  if (wantsTitle) await ask(agent.request(acp.methods.agent.session.setTitle, { sessionId, title: "Wheelhouse" }));
  return {
    takesPictures: hello.agentCapabilities?.promptCapabilities?.image === true,
    prompt: async (prompt) => (await ask(agent.request(acp.methods.agent.session.prompt, { sessionId, prompt }))) ?? {},
    cancel: () =>
      void agent.notify(acp.methods.agent.session.cancel, { sessionId }).catch(() => {
        // An agent that has gone needs no cancelling.
      }),
  };
}

/** Yes to our own tools, which guard themselves, and no to all else. This is no boundary: an agent need not ask. */
function answerRequest(
  { toolCall, options }: acp.RequestPermissionRequest,
  tools: string[],
): acp.RequestPermissionResponse {
  const anyTool = `(${tools.join("|")})`;
  // Each agent spells our tools' names in its own way.
  const ours = new RegExp(`^(mcp[_.]+)?${serverName}[_./: ]+${anyTool}$|^${anyTool} \\(${serverName} MCP Server\\)$`);
  const wanted = ours.test(toolCall.name ?? "") || ours.test(toolCall.title ?? "") ? "allow" : "reject";
  const option =
    options.find(({ kind }) => kind === `${wanted}_once`) ?? options.find(({ kind }) => kind === `${wanted}_always`);
  return { outcome: option ? { outcome: "selected", optionId: option.optionId } : { outcome: "cancelled" } };
}
