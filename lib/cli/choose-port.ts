import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { fail, ok, type Result } from "../domain/problem";

export const defaultPort = 4747;

/** The port that was asked for, or why not. Unasked, the default or else the next free one, so bookmarks last. */
export async function choosePort(asked: string | undefined): Promise<Result<number>> {
  if (asked !== undefined) {
    const isPort = /^\d+$/.test(asked) && Number(asked) <= 65_535;
    if (isPort) return tryPort(Number(asked));
    return fail(`"${asked}" is not a port number.`, `Give a whole number up to 65535, as in --port ${defaultPort}.`);
  }
  for (let port = defaultPort; port < defaultPort + 10; port++) {
    const tried = await tryPort(port);
    if (tried.ok) return tried;
  }
  return tryPort(0);
}

async function tryPort(port: number): Promise<Result<number>> {
  const server = createServer((socket) => socket.destroy()).listen(port, "127.0.0.1");
  try {
    await once(server, "listening");
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EADDRINUSE"
      ? fail(`Port ${port} is already in use by another program.`, "Close that program, or choose another with --port.")
      : fail(`This computer does not let Wheelhouse use port ${port}.`, "Choose one above 1024 with --port.");
  }
  const bound = (server.address() as AddressInfo).port;
  await once(server.close(), "close");
  return ok(bound);
}
