import type { Socket } from "node:net";
import { Agent, buildConnector, fetch } from "undici";
import { admit } from "../../sandbox/network/admit";
import { dial } from "../../sandbox/network/dial";
import { trustedCertificates } from "../../sandbox/network/host-environment";
import { readUpstream } from "../../sandbox/network/upstream";

export type PublicFile = {
  type: string;
  body: Buffer;
  /** Where the redirects ended. */
  foundAt: string;
};
/** "unreachable" is about the whole host, and "unusable" about this one address. */
type Outcome = PublicFile | "unreachable" | "unusable";

export const fetchLimits = { bytes: 15_000_000, ms: 15_000, redirects: 5 };
/** Font services choose a format by the browser. It is fixed, so that it says nothing about this computer. */
const userAgent =
  "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36";

/** A plain GET under the proxy's address rules, which each redirect must pass again. */
export async function fetchPublicFile(address: string): Promise<Outcome> {
  const signal = AbortSignal.timeout(fetchLimits.ms);
  let url = new URL(address);
  for (let redirects = 0; redirects <= fetchLimits.redirects; redirects++) {
    const socket = await connectTo(url, signal);
    if (typeof socket === "string") return redirects === 0 ? socket : "unusable";
    const answer = await get(url, socket, signal).catch(() => "unusable" as const);
    if (!(answer instanceof URL)) return answer;
    url = answer;
  }
  return "unusable";
}

function connectTo(url: URL, signal: AbortSignal): Promise<Socket | "unreachable" | "unusable"> {
  const connect = async (): Promise<Socket | "unreachable" | "unusable"> => {
    const target = /^https?:$/.test(url.protocol) ? await admit(url, { registries: [], hosts: "any" }) : "refused";
    if (target === "refused") return "unusable";
    const socket = target === "unreachable" ? null : await dial(target, readUpstream());
    if (signal.aborted) socket?.destroy();
    return socket?.on("error", () => socket.destroy()) ?? "unreachable";
  };
  // A look-up cannot be cancelled, so it is left behind.
  const late = new Promise<"unreachable">((resolve) => signal.addEventListener("abort", () => resolve("unreachable")));
  return Promise.race([connect(), late]);
}

/** The file, or the address that it has moved to. */
async function get(url: URL, socket: Socket, signal: AbortSignal): Promise<Outcome | URL> {
  const secure = buildConnector({ ca: (await trustedCertificates()) ?? undefined });
  const dispatcher = new Agent({
    connect: (options, done) =>
      url.protocol === "https:"
        ? secure({ ...options, httpSocket: socket }, done)
        : queueMicrotask(() => done(null, socket)),
  });
  try {
    const response = await fetch(url, { dispatcher, signal, redirect: "manual", headers: { "user-agent": userAgent } });
    const location = response.headers.get("location");
    if (location && response.status >= 300 && response.status < 400) return new URL(location, url);
    const type = response.headers.get("content-type") ?? "application/octet-stream";
    // A page in place of a file is a hotel's sign-in or a host's apology, and must not be kept.
    if (response.status !== 200 || /^text\/html/i.test(type)) return "unusable";
    const chunks: Uint8Array[] = [];
    let bytes = 0;
    for await (const chunk of response.body ?? []) {
      bytes += chunk.length;
      if (bytes > fetchLimits.bytes) return "unusable";
      chunks.push(chunk);
    }
    return { type, body: Buffer.concat(chunks), foundAt: url.href };
  } finally {
    await dispatcher.destroy();
    socket.destroy();
  }
}
