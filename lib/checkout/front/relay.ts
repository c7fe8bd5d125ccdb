import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { type Duplex, pipeline, type Transform } from "node:stream";
import { join } from "../../sandbox/scripts/join.mjs";
import { ask } from "./ask";

/** Puts the app's addresses in the browser's terms: in a header, and by passing a body of that type through some streams. */
export type Outward = { inText: (text: string) => string; inBody: (type: string) => Transform[] };

/** How one request reaches its server. `headers` are the browser's, as that server should see them. */
export type Forwarding = {
  connect: () => Promise<Duplex | null>;
  headers: IncomingHttpHeaders;
  outward: Outward;
  /** Changes a cookie that the server sets. */
  cookie?: (line: string) => string;
};

const hopByHop = /^(connection|keep-alive|transfer-encoding|proxy-.*)$/;

export async function relay(incoming: IncomingMessage, response: ServerResponse, passage: Forwarding): Promise<void> {
  const { connect, outward, cookie = (line) => line } = passage;
  const { "proxy-connection": _, "accept-encoding": __, ...headers } = passage.headers;
  const request = { method: incoming.method, path: incoming.url, headers: { ...headers, connection: "close" } };
  const answered = await ask(await connect(), request, incoming);
  if (!answered) return void response.writeHead(502, { "content-type": "text/plain" }).end("The app did not answer.");

  const { "content-type": type = "", "content-encoding": packing, "content-range": range } = answered.headers;
  const rewrites = packing || range ? [] : outward.inBody(type);
  for (const [name, value = []] of Object.entries(answered.headers)) {
    if (hopByHop.test(name) || (rewrites.length > 0 && name === "content-length")) continue;
    // Added to ours, never in their place: a second security policy can only narrow the first.
    response.appendHeader(name, [value].flat().map(name === "set-cookie" ? cookie : outward.inText));
  }
  response.writeHead(answered.statusCode ?? 502).flushHeaders();
  pipeline([answered, ...rewrites, response], () => {});
}

/** For WebSockets. */
export async function relayUpgrade(
  { method, url }: IncomingMessage,
  client: Duplex,
  head: Buffer,
  { connect, headers }: Forwarding,
): Promise<void> {
  const socket = await connect();
  if (!socket) return void client.destroy();
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  socket.write(`${method} ${url} HTTP/1.1\r\n${lines.join("")}\r\n`, "latin1");
  socket.write(head);
  join(client, socket);
}
