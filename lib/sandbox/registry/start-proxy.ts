import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import { type Duplex, pipeline } from "node:stream";
import { dial, type Target, targetOf } from "./dial";
import type { RegistrySettings } from "./read-settings";

export type Proxy = { refusedHosts: Set<string>; unreachableHosts: Set<string>; close: () => void };

/** An HTTP proxy on a Unix socket that connects to the registries' hosts and ports, and to nothing else. */
export async function startProxy(
  socketPath: string,
  { addresses, upstream }: Pick<RegistrySettings, "addresses" | "upstream">,
): Promise<Proxy> {
  const allowed = addresses.map((address) => targetOf(new URL(address)));
  const refusedHosts = new Set<string>();
  const unreachableHosts = new Set<string>();
  const open = new Set<Duplex>();

  const track = (socket: Duplex): Duplex => {
    open.add(socket);
    return socket.on("error", () => socket.destroy()).on("close", () => open.delete(socket));
  };

  const admit = (address: string): Target | null => {
    if (!URL.canParse(address)) return null;
    const target = targetOf(new URL(address));
    if (allowed.some(({ host, port }) => host === target.host && port === target.port)) return target;
    if (refusedHosts.size < 20) refusedHosts.add(new URL(address).host);
    return null;
  };

  const reach = async (target: Target): Promise<Duplex | null> => {
    const remote = await dial(target, upstream);
    unreachableHosts[remote ? "delete" : "add"](target.host);
    return remote && track(remote);
  };

  const tunnel = async (incoming: IncomingMessage, client: Duplex, head: Buffer): Promise<void> => {
    const target = admit(`https://${incoming.url}`);
    const remote = target && (await reach(target));
    if (!remote) return void client.end(`HTTP/1.1 ${target ? "502 Bad Gateway" : "403 Forbidden"}\r\n\r\n`);
    client.write("HTTP/1.1 200 Connection Established\r\n\r\n");
    remote.write(head);
    pipeline(client, remote, client, () => {});
  };

  const forward = async (incoming: IncomingMessage, response: ServerResponse): Promise<void> => {
    const target = admit(incoming.url ?? "");
    const remote = target && (await reach(target));
    if (!remote) return void response.writeHead(target ? 502 : 403).end();
    const { host, pathname, search } = new URL(incoming.url ?? "");
    const headers = { ...incoming.headers, host, connection: "close" };
    const options = {
      method: incoming.method,
      path: pathname + search,
      headers,
      createConnection: () => remote,
    };
    const outgoing = request(options, (answer) => {
      pipeline(answer, response.writeHead(answer.statusCode ?? 502, answer.headers), () => {});
    });
    incoming.pipe(outgoing.on("error", () => response.destroy()));
  };

  const server = createServer((incoming, response) => forward(incoming, response).catch(() => response.destroy()))
    .on("connect", (incoming, client, head) => tunnel(incoming, client, head).catch(() => client.destroy()))
    .on("connection", track);
  await once(server.listen(socketPath), "listening");

  const close = (): void => {
    server.close();
    for (const socket of open) socket.destroy();
  };
  return { refusedHosts, unreachableHosts, close };
}
