import { once } from "node:events";
import { mkdtemp, realpath, rm } from "node:fs/promises";
import { createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Duplex } from "node:stream";
import { join } from "../scripts/join.mjs";
import type { ServiceLink } from "../types";

/** Gives each port of one sandbox a Unix socket of ours, by which commands in other sandboxes reach it. */
export async function offerOnSockets(
  ports: Omit<ServiceLink, "socket">[],
  connect: (port: number) => Promise<Duplex | null>,
): Promise<{ links: ServiceLink[]; close: () => Promise<void> }> {
  const folder = await realpath(await mkdtemp(path.join(tmpdir(), "wheelhouse-")));
  const links = ports.map(({ port, hosts }) => ({ port, hosts, socket: path.join(folder, String(port)) }));
  const open = new Set<Socket>();
  const servers = links.map(({ port, socket }) =>
    createServer(async (client) => {
      open.add(client);
      client.on("error", () => client.destroy()).on("close", () => open.delete(client));
      const service = await connect(port);
      if (service) join(client, service);
      else client.destroy();
    }).listen(socket),
  );
  await Promise.all(servers.map((server) => server.listening || once(server, "listening")));
  const close = (): Promise<void> => {
    for (const server of servers) server.close();
    for (const client of open) client.destroy();
    return rm(folder, { recursive: true, force: true });
  };
  return { links, close };
}
