import { existsSync, readFileSync } from "node:fs";

export type SocketPorts = { localPort?: number; remotePort?: number };

const tables = ["/proc/net/tcp", "/proc/net/tcp6"];
const established = "01";

/** Whether the other end of a connection on loopback is a program of the user who runs us. Only Linux says. */
export function isOwnUser({ localPort = 0, remotePort = 0 }: SocketPorts = {}): boolean {
  // 127.0.0.1 as the kernel prints it, which is also how its IPv6 form ends.
  const end = (port: number): string => `0100007F:${port.toString(16).toUpperCase().padStart(4, "0")}`;
  const users = tables
    .flatMap((table) => (existsSync(table) ? readFileSync(table, "utf8").split("\n") : []))
    .map((row) => row.trim().split(/\s+/))
    // A socket that its program has closed is listed as root's.
    .filter(
      ([, from, to, state]) => from?.endsWith(end(remotePort)) && to?.endsWith(end(localPort)) && state === established,
    )
    .map((cells) => Number(cells[7]));
  return users.length > 0 && users.every((user) => user === process.getuid?.());
}
