import { once } from "node:events";
import { createServer, type IncomingMessage, request, type Server, type ServerResponse, STATUS_CODES } from "node:http";
import { type AddressInfo, isIP, type ListenOptions } from "node:net";
import { type Duplex, pipeline } from "node:stream";
import { connect as secure } from "node:tls";
import { join } from "../scripts/join.mjs";
import { type AllowList, admit } from "./admit";
import { dial } from "./dial";
import type { Upstream } from "./upstream";

export type Proxy = {
  port: number | undefined;
  refusedHosts: Set<string>;
  unreachableHosts: Set<string>;
  close: () => void;
};

/** Plain HTTP to the hosts that it `answers` goes to this server of ours, with no connection made to anywhere. */
export type OwnSite = { answers: (host: string) => boolean; server: Server };

type Extras = {
  site?: OwnSite;
  onRefused?: (host: string) => void;
};

const established = "HTTP/1.1 200 Connection Established\r\n\r\n";

/** Connects to an address, or gives the HTTP status that says why not. */
type Reach = (url: URL) => Promise<Duplex | 403 | 502>;

/** An HTTP proxy that connects to what the list allows, and to nothing else. */
export async function startProxy(
  at: ListenOptions,
  allowed: AllowList,
  upstream: Upstream,
  { site, onRefused }: Extras = {},
): Promise<Proxy> {
  const refusedHosts = new Set<string>();
  const unreachableHosts = new Set<string>();
  const open = new Set<Duplex>();

  const track = (socket: Duplex): Duplex => {
    open.add(socket);
    socket.on("error", () => socket.destroy()).on("close", () => open.delete(socket));
    // The command may have ended while we were connecting.
    return server.listening ? socket : socket.destroy();
  };

  const reach: Reach = async (url) => {
    const target = await admit(url, allowed);
    if (target === "refused") {
      // Some clients ask for a tunnel even to a plain http address.
      const host = url.port === "80" ? url.hostname : url.host;
      if (refusedHosts.size < 20) refusedHosts.add(host);
      onRefused?.(host);
      return 403;
    }
    const remote = target === "unreachable" ? null : await dial(target, upstream);
    if (remote) unreachableHosts.delete(url.hostname);
    else unreachableHosts.add(url.hostname);
    return remote ? track(remote) : 502;
  };

  const server = createServer((incoming, response) => {
    const [, host = "", path] = /^http:\/\/([^/]+)(\/.*)/.exec(incoming.url ?? "") ?? [];
    if (site?.answers(host)) {
      incoming.url = path;
      site.server.emit("request", incoming, response);
    } else forward(reach, incoming, response).catch(() => response.destroy());
  })
    .on("connect", (incoming, client, head) => {
      if (site?.answers(incoming.url?.replace(/:80$/, "") ?? "")) {
        client.write(established);
        site.server.emit("connection", client);
      } else tunnel(reach, incoming, client, head).catch(() => client.destroy());
    })
    .on("connection", track);
  await once(server.listen(at), "listening");

  const close = (): void => {
    server.close();
    for (const socket of open) socket.destroy();
  };
  return { port: (server.address() as AddressInfo).port, refusedHosts, unreachableHosts, close };
}

async function tunnel(reach: Reach, incoming: IncomingMessage, client: Duplex, head: Buffer): Promise<void> {
  const remote = await reach(new URL(`https://${incoming.url}`));
  if (typeof remote === "number") return void client.end(`HTTP/1.1 ${remote} ${STATUS_CODES[remote]}\r\n\r\n`);
  client.write(established);
  remote.write(head);
  join(client, remote);
}

async function forward(reach: Reach, incoming: IncomingMessage, response: ServerResponse): Promise<void> {
  const url = new URL(incoming.url ?? "");
  const remote = await reach(url);
  if (typeof remote === "number") return void response.writeHead(remote).end();
  // Some clients, such as older axios, ask for an https address with no tunnel. It must not go out in the clear.
  const naming = isIP(url.hostname) ? { host: url.hostname } : { servername: url.hostname };
  const options = {
    method: incoming.method,
    path: url.pathname + url.search,
    headers: { ...incoming.headers, host: url.host, connection: "close" },
    createConnection: () => (url.protocol === "https:" ? secure({ socket: remote, ...naming }) : remote),
  };
  const outgoing = incoming.pipe(request(options).on("error", () => response.destroy()));
  const [answer] = (await once(outgoing, "response")) as [IncomingMessage];
  pipeline(answer, response.writeHead(answer.statusCode ?? 502, answer.headers), () => {});
}
