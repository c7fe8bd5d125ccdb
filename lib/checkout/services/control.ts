import { createInterface } from "node:readline";
import type { Duplex } from "node:stream";
import { setTimeout as delay } from "node:timers/promises";
import { z } from "zod";
import type { RunningServer } from "../../sandbox/server/start-server";

/** A request to `program/main.mjs`. It throws a `Refusal` when that program says no, and a plain error when it has gone. */
export type Control = (name: string, ...args: unknown[]) => Promise<unknown>;

export class Refusal extends Error {
  constructor(
    message: string,
    /** Postgres's five characters for the kind of error. */
    readonly code = "",
  ) {
    super(message);
  }
}

const answerSchema = z.object({
  value: z.unknown().optional(),
  error: z.object({ message: z.string(), code: z.string().optional() }).optional(),
});
const longestStartMs = 90_000;

/** Waits for the program to listen. Null when it ends first, or takes too long. */
export async function openControl(server: RunningServer, token: string): Promise<Control | null> {
  let hasEnded = false;
  server.ended.then(() => {
    hasEnded = true;
  });
  for (const deadline = Date.now() + longestStartMs; !hasEnded && Date.now() < deadline; await delay(25)) {
    const address = (await server.addresses()).find(({ offered }) => offered);
    const socket = address && (await server.connect(address));
    const control = socket && controlOver(socket, token);
    if (control && (await control("ports").catch(() => null))) return control;
  }
  return null;
}

function controlOver(socket: Duplex, token: string): Control {
  const reader = createInterface({ input: socket });
  socket.once("close", () => reader.close());
  const lines = reader[Symbol.asyncIterator]();
  // The program answers in the order that it was asked.
  return async (name, ...args) => {
    if (socket.writable) socket.write(`${JSON.stringify({ token, name, args })}\n`);
    const line = await lines.next();
    if (line.done) throw new Error("The services have ended.");
    const { value, error } = answerSchema.parse(JSON.parse(line.value));
    if (error) throw new Refusal(error.message, error.code);
    return value;
  };
}
