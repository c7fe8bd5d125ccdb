import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import type { ProcessResult } from "../../sandbox/types";

/** An app that is ready for visitors. It has no port on this computer's side: a server of ours hands it each request. */
export type RunningApp = {
  answer: (request: IncomingMessage, response: ServerResponse) => Promise<void>;
  /** For WebSockets. */
  upgrade: (request: IncomingMessage, client: Duplex, head: Buffer) => Promise<void>;
  /** Never settles for plain files, where nothing runs. */
  ended: Promise<ProcessResult>;
  stop: () => Promise<unknown>;
};

/** `screen` sees each request first, and may change its headers. False turns it away. */
export function frontOf(
  app: RunningApp,
  screen: (request: IncomingMessage) => boolean,
  headers: Record<string, string> = {},
): Server {
  return createServer((request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (screen(request)) app.answer(request, response).catch(() => response.destroy());
    else response.writeHead(403).end();
  }).on("upgrade", (request, client, head) => {
    client.on("error", () => client.destroy());
    if (screen(request)) app.upgrade(request, client, head).catch(() => client.destroy());
    else client.destroy();
  });
}
