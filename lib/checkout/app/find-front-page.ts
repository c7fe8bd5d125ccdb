import { setTimeout as delay } from "node:timers/promises";
import type { Address } from "../../sandbox/server/open-channel";
import type { RunningServer } from "../../sandbox/server/start-server";
import { ask } from "../front/ask";

export const pollMs = 40;
/** How long a port that answers with no page waits for a better one. An app's API is often up before its pages. */
const graceMs = 2000;

/**
 * Waits for the port on which this program shows its pages, whatever `PORT` said. Asking for the front page also has a development
 * server build it, so that no step has to wait for that. Null when `signal` fires first.
 */
export async function findFrontPage(
  server: RunningServer,
  program: number,
  signal: AbortSignal,
): Promise<Address | null> {
  const asked = new Set<string>();
  const unanswered = new Set<string>();
  const found: { page?: Address; other?: Address; otherSince?: number } = {};
  const tryOut = async (address: Address, key: string): Promise<void> => {
    const headers = { host: `localhost:${address.port}`, accept: "text/html", connection: "close" };
    const answer = await ask(await server.connect(address), { path: "/", headers });
    unanswered.delete(key);
    if (!answer) return void setTimeout(() => asked.delete(key), 5 * pollMs).unref();
    const { statusCode = 500, headers: given } = answer.on("error", () => {}).resume();
    if (statusCode < 400 && (given.location || /html/.test(given["content-type"] ?? "html"))) found.page ??= address;
    found.other ??= address;
    found.otherSince ??= Date.now();
  };

  while (!signal.aborted) {
    for (const address of await server.addresses()) {
      const key = `${address.host} ${address.port}`;
      if (address.program !== program || asked.has(key)) continue;
      if (mayBeInternal(address) && (unanswered.size > 0 || found.other)) continue;
      asked.add(key);
      unanswered.add(key);
      void tryOut(address, key);
    }
    await delay(pollMs);
    if (found.page) return found.page;
    // A port that is still busy may be building the page.
    const patienceMs = unanswered.size > 0 ? 10 * graceMs : graceMs;
    if (found.other && Date.now() - (found.otherSince ?? 0) > patienceMs) return found.other;
  }
  return null;
}

/**
 * A port that the system picked is tried only as a last resort. Next.js waits for its workers on such ports, takes
 * whoever connects for the worker, and then never builds the page.
 */
export function mayBeInternal({ port, offered }: Address): boolean {
  return !offered && port >= 32_768;
}
