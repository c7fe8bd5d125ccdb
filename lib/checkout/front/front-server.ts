import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { type Forwarding, relay, relayUpgrade } from "./relay";

export type OwnAnswer = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** A server that passes each request where `route` says. Null turns it away. `headers` go with every answer. */
export function frontServer(
  route: (request: IncomingMessage) => Forwarding | OwnAnswer | null,
  headers: (request: IncomingMessage) => Record<string, string> = () => ({}),
): Server {
  return createServer((request, response) => {
    const way = route(request);
    if (!way) return void response.writeHead(403).end();
    for (const [name, value] of Object.entries(headers(request))) response.setHeader(name, value);
    (typeof way === "function" ? way(request, response) : relay(request, response, way)).catch(() =>
      response.destroy(),
    );
  }).on("upgrade", (request, client, head) => {
    client.on("error", () => client.destroy());
    const way = route(request);
    if (way && typeof way !== "function") relayUpgrade(request, client, head, way).catch(() => client.destroy());
    else client.destroy();
  });
}
