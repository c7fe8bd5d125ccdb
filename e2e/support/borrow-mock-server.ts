import { LLMock } from "@copilotkit/aimock";

/** By the key that they ask for. */
const idle = new Map<string | undefined, LLMock[]>();

/**
 * A model server with no fixtures. Servers are used again, because each one that aimock starts leaves an
 * AsyncLocalStorage on for good, and every promise in the process pays for all of them.
 */
export async function borrowMockServer(key?: string) {
  const server = idle.get(key)?.pop() ?? (await start(key));
  const http = server.serverInstance.server.ref();
  const giveBack = async () => {
    http.unref();
    server.clearFixtures().clearRequests();
    idle.set(key, [...new Set(idle.get(key)).add(server)]);
  };
  return { server, giveBack };
}

async function start(key?: string): Promise<LLMock> {
  const auth = key ? { apiKeys: [key] } : undefined;
  const server = new LLMock({ host: "127.0.0.1", port: 0, logLevel: "silent", auth });
  await server.start();
  return server;
}
