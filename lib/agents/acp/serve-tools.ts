import { once } from "node:events";
import { createServer, type Socket } from "node:net";
import path from "node:path";
import { Server } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { inPackage } from "../../store/paths";
import type { DescribedTool } from "../describe-tools";
import { serverName } from "./profile";

export type ToolServer = {
  /** The program that an agent starts as its MCP server. */
  relay: string[];
  wasAsked: () => boolean;
  /** Waits for a call that is under way, so that nothing changes once the turn is over. */
  close: () => Promise<void>;
};

/** Serves the tools over MCP, on a socket in a private folder. Calls are run one at a time, in order. */
export async function serveTools(
  folder: string,
  tools: DescribedTool[],
  call: (name: string, input: unknown) => Promise<string>,
): Promise<ToolServer> {
  let wasAsked = false;
  let queue: Promise<unknown> = Promise.resolve();
  const describeServer = (): Server => {
    const server = new Server({ name: serverName, version: "1" }, { capabilities: { tools: {} } });
    server.setRequestHandler("tools/list", () => {
      wasAsked = true;
      return { tools };
    });
    server.setRequestHandler("tools/call", async ({ params }) => {
      wasAsked = true;
      const answered = queue.then(() => call(params.name, params.arguments ?? {}));
      queue = answered.catch(() => undefined);
      return { content: [{ type: "text", text: await answered }] };
    });
    return server;
  };

  const sockets = new Set<Socket>();
  const listener = createServer((socket) => {
    sockets.add(socket.on("error", () => socket.destroy()));
    serveStdio(describeServer, { transport: new StdioServerTransport(socket, socket) });
  });
  const address = path.join(folder, "tools.sock");
  await once(listener.listen(address), "listening");
  return {
    relay: [process.execPath, inPackage("lib/sandbox/scripts/relay.mjs"), address],
    wasAsked: () => wasAsked,
    async close() {
      listener.close();
      for (const socket of sockets) socket.destroy();
      await queue;
    },
  };
}
