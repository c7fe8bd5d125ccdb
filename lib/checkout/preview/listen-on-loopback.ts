import { once } from "node:events";
import type { Server } from "node:http";
import { type AddressInfo, createServer, type Server as Listener, type Socket } from "node:net";

/**
 * Listens on the wanted port, or on a free one if that is taken. A browser tries both loopback addresses for a name under
 * `localhost`, so a port counts as free only if both are.
 */
export async function listenOnLoopback(server: Server, wanted: number): Promise<{ port: number; close: () => void }> {
  const open = new Set<Socket>();
  const accept = (socket: Socket): void => {
    open.add(socket);
    server.emit(
      "connection",
      socket.on("close", () => open.delete(socket)),
    );
  };
  const listen = async (host: string, port: number): Promise<Listener> => {
    const listener = createServer({ noDelay: true }, accept);
    await once(listener.listen(port, host), "listening");
    return listener;
  };
  const first = await listen("127.0.0.1", wanted).catch(() => listen("127.0.0.1", 0));
  const { port } = first.address() as AddressInfo;
  // Any other error means that this computer has no IPv6.
  const second = await listen("::1", port).catch(({ code }) => (code === "EADDRINUSE" ? "taken" : null));
  if (second === "taken") {
    first.close();
    return listenOnLoopback(server, 0);
  }
  const close = (): void => {
    first.close();
    second?.close();
    for (const socket of open) socket.destroy();
  };
  return { port, close };
}
