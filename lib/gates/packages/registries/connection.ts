import { readFile } from "node:fs/promises";
import { createSecureContext, rootCertificates } from "node:tls";
import { Agent, buildConnector, fetch } from "undici";
import { dial, targetOf } from "../../../sandbox/network/dial";
import { type RegistrySettings, readRegistrySettings } from "../../../sandbox/registry/read-settings";
import type { Ecosystem } from "../types";

export type RegistryReply = { status: number; url: string; type: string; body: Buffer };

/** The way to the user's registries, with their proxy and certificates. */
export type RegistryConnection = {
  settings: RegistrySettings;
  /** How long a registry may stay silent. */
  patienceMs: number;
  signal?: AbortSignal;
  authorities: Record<Ecosystem, string[] | undefined>;
  /** Throws when there is no answer, and for an address that is not a registry's. */
  request: (ecosystem: Ecosystem, url: string, options?: { accept?: string; json?: object }) => Promise<RegistryReply>;
  close: () => Promise<unknown>;
};

const mostBytes = 60_000_000;

export async function connect(signal?: AbortSignal, patienceMs = 10_000): Promise<RegistryConnection> {
  const settings = await readRegistrySettings();
  const authorities = {
    npm: await authoritiesIn(settings.certificates.npm),
    pypi: await authoritiesIn(settings.certificates.pip),
  };
  const origins = settings.addresses.map((address) => new URL(address).origin);
  const agents: Partial<Record<Ecosystem, Agent>> = {};

  const request: RegistryConnection["request"] = async (ecosystem, url, { accept = "application/json", json } = {}) => {
    if (!origins.includes(new URL(url).origin)) throw new Error(`${new URL(url).host} is not a registry of yours`);
    agents[ecosystem] ??= agentFor(settings, authorities[ecosystem]);
    const silence = new AbortController();
    const timer = setTimeout(() => silence.abort(new Error(`No answer in ${patienceMs / 1000} seconds`)), patienceMs);
    try {
      const response = await fetch(url, {
        dispatcher: agents[ecosystem],
        signal: AbortSignal.any([silence.signal, AbortSignal.timeout(patienceMs * 6), ...(signal ? [signal] : [])]),
        ...(json ? { method: "POST", body: JSON.stringify(json) } : {}),
        headers: { accept, ...(json ? { "content-type": "application/json" } : {}) },
      });
      const chunks: Uint8Array[] = [];
      let size = 0;
      for await (const chunk of response.body ?? []) {
        timer.refresh();
        size += chunk.length;
        if (size > mostBytes) throw new Error("The answer is too large");
        chunks.push(chunk);
      }
      const type = response.headers.get("content-type") ?? "";
      return { status: response.status, url: response.url, type, body: Buffer.concat(chunks) };
    } finally {
      clearTimeout(timer);
    }
  };
  const close = (): Promise<unknown> => Promise.all(Object.values(agents).map((agent) => agent.destroy()));
  return { settings, patienceMs, signal, authorities, request, close };
}

/** Busy or broken. A 501 is a mirror's way to say that it keeps no such list. */
export function isDown(status: number): boolean {
  return status === 429 || (status >= 500 && status !== 501);
}

export function reasonOf(error: unknown): string {
  const { message, cause } = error instanceof Error ? error : new Error(String(error));
  return cause instanceof Error ? cause.message : message;
}

async function authoritiesIn(file: string | null): Promise<string[] | undefined> {
  const own = file
    ? (await readFile(file, "utf8")).match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g)
    : null;
  return own ? [...own, ...rootCertificates] : undefined;
}

/** Connects as an install does. */
function agentFor({ upstream }: RegistrySettings, ca: string[] | undefined): Agent {
  let secure: buildConnector.connector | undefined;
  return new Agent({
    connect: async (options, done) => {
      const socket = await dial(targetOf(new URL(`${options.protocol}//${options.host}`)), upstream);
      if (!socket) return done(new Error(`${options.host} cannot be reached`), null);
      if (options.protocol !== "https:") return done(null, socket);
      secure ??= buildConnector({ secureContext: createSecureContext({ ca }) });
      secure({ ...options, httpSocket: socket }, done);
    },
  });
}
