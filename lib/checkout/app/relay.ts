import { once } from "node:events";
import { type IncomingMessage, type RequestOptions, request, type ServerResponse } from "node:http";
import { type Duplex, pipeline } from "node:stream";
import { join } from "../../sandbox/scripts/join.mjs";
import type { Address } from "../../sandbox/server/open-door";
import type { Server } from "../../sandbox/server/start-server";
import type { RunningApp } from "./running-app";

const hopByHop = /^(connection|keep-alive|transfer-encoding|proxy-.*)$/;

/** Passes requests to a server in the sandbox. `Host` stays the visitor's, so the app's own checks on forms still hold. */
export function relayTo(server: Server, address: Address): RunningApp {
  const ownAddress = new RegExp(`^http://(localhost|127\\.0\\.0\\.1|0\\.0\\.0\\.0|\\[::1?\\]):${address.port}(?=/|$)`);

  const answer = async (incoming: IncomingMessage, response: ServerResponse): Promise<void> => {
    const { method, url: path } = incoming;
    const { "proxy-connection": _, ...headers } = incoming.headers;
    const answered = await ask(
      server,
      address,
      { method, path, headers: { ...headers, connection: "close" } },
      incoming,
    );
    if (!answered) return void response.writeHead(502, { "content-type": "text/plain" }).end("The app did not answer.");
    // An app that redirects by the port that it opened would send the visitor nowhere.
    const location = answered.headers.location?.replace(ownAddress, `http://${headers.host}`);
    for (const [name, value] of Object.entries({ ...answered.headers, location })) {
      // Added to ours, never in their place: a second security policy can only narrow the first.
      if (value !== undefined && !hopByHop.test(name)) response.appendHeader(name, value);
    }
    response.writeHead(answered.statusCode ?? 502).flushHeaders();
    pipeline(answered, response, () => {});
  };

  const upgrade = async ({ method, url, headers }: IncomingMessage, client: Duplex, head: Buffer): Promise<void> => {
    const socket = await server.connect(address);
    if (!socket) return void client.destroy();
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    socket.write(`${method} ${url} HTTP/1.1\r\n${lines.join("")}\r\n`, "latin1");
    socket.write(head);
    join(client, socket);
  };

  return { answer, upgrade, ended: server.ended, stop: server.stop };
}

/** One request on a connection of its own. Null when no answer came. */
export async function ask(
  server: Server,
  address: Address,
  options: RequestOptions,
  body?: IncomingMessage,
): Promise<IncomingMessage | null> {
  const socket = await server.connect(address);
  if (!socket) return null;
  const outgoing = request({ ...options, createConnection: () => socket }).on("error", () => {});
  if (body) body.pipe(outgoing);
  else outgoing.end();
  const [answered] = await once(outgoing, "response").catch(() => [null]);
  return answered;
}
