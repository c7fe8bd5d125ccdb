import { once } from "node:events";
import type { Server } from "node:http";
import { LLMock } from "@copilotkit/aimock";

/** By the key that they ask for. */
const idle = new Map<string | undefined, LLMock[]>();

/**
 * A model server with no fixtures, on a port of its own. Servers are used again, because each one that aimock starts
 * leaves an AsyncLocalStorage on for good, and every promise in the process pays for all of them.
 */
export async function borrowMockServer(key?: string) {
  const server = idle.get(key)?.pop() ?? (await start(key));
  const http: Server = server.serverInstance.server;
  if (!http.listening) await once(http.listen(0, "127.0.0.1"), "listening");
  const giveBack = async () => {
    await once(http.close(), "close");
    server.clearFixtures().clearRequests();
    idle.set(key, [...(idle.get(key) ?? []), server]);
  };
  return { server, origin: `http://127.0.0.1:${http.address().port}`, giveBack };
}

async function start(key?: string): Promise<LLMock> {
  const auth = key ? { apiKeys: [key] } : undefined;
  const server = new LLMock({ host: "127.0.0.1", port: 0, logLevel: "silent", auth });
  await server.start();
  return server;
}
