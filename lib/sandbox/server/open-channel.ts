import { once } from "node:events";
import { createServer, type Socket } from "node:net";
import { z } from "zod";

const addressesSchema = z
  .array(
    z.object({
      host: z.string().regex(/^[\w.:]+$/),
      port: z.number().int(),
      offered: z.boolean().optional(),
      program: z.number().optional(),
    }),
  )
  .max(100);

/**
 * On the sandbox's own loopback. It means nothing on ours. `offered` marks a port that was given as `PORT`, and
 * `program` says which of the programs opened it.
 */
export type Address = z.infer<typeof addressesSchema>[number];

export type ServerChannel = {
  /** Where the server listens now. */
  addresses: () => Promise<Address[]>;
  /** Null once the channel is closed. */
  connect: (address: Address) => Promise<Socket | null>;
  close: () => void;
};

const mostSpares = 8;
const mostListCharacters = 10_000;

/**
 * Our end of `scripts/channel.mjs`. We only ever accept connections, so nothing that the builder wrote can point us at
 * another socket. The worst that it can do is to answer in its own server's place.
 */
export async function openChannel(socketPath: string): Promise<ServerChannel> {
  const open = new Set<Socket>();
  const spares: Socket[] = [];
  const waiting: ((socket: Socket | null) => void)[] = [];
  const server = createServer((socket) => {
    open.add(socket);
    socket.on("error", () => socket.destroy()).on("close", () => open.delete(socket));
    if (waiting.length > 0) waiting.shift()?.(socket);
    else if (spares.length < mostSpares) spares.push(socket);
    else socket.destroy();
  });
  await once(server.listen(socketPath), "listening");

  const ask = async (line: string): Promise<Socket | null> => {
    if (!server.listening) return null;
    const socket = spares.shift() ?? (await new Promise<Socket | null>((resolve) => waiting.push(resolve)));
    if (!socket || socket.destroyed) return null;
    socket.write(`${line}\n`);
    return socket;
  };
  return {
    addresses: async () => readAddresses(await ask("ports")).catch(() => []),
    connect: ({ host, port }) => ask(`${host} ${port}`),
    close: () => {
      server.close();
      for (const socket of open) socket.destroy();
      for (const resolve of waiting.splice(0)) resolve(null);
    },
  };
}

async function readAddresses(socket: Socket | null): Promise<Address[]> {
  let text = "";
  for await (const chunk of socket ?? []) {
    text += chunk;
    if (text.length > mostListCharacters) break;
  }
  return addressesSchema.parse(JSON.parse(text));
}
