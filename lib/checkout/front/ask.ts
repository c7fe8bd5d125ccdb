import { once } from "node:events";
import { type IncomingMessage, type RequestOptions, request } from "node:http";
import type { Duplex } from "node:stream";

/** One request on a connection of its own. Null when no answer came. */
export async function ask(
  socket: Duplex | null,
  options: RequestOptions,
  body?: IncomingMessage,
): Promise<IncomingMessage | null> {
  if (!socket) return null;
  const outgoing = request({ ...options, createConnection: () => socket }).on("error", () => {});
  if (body) body.pipe(outgoing);
  else outgoing.end();
  const [answered] = await once(outgoing, "response").catch(() => [null]);
  return answered;
}
