import type { LookupAddress } from "node:dns";
import { once } from "node:events";
import http from "node:http";
import https from "node:https";
import { connect, type LookupFunction, type Socket } from "node:net";
import type { Upstream } from "./upstream";

export type DialTarget = {
  host: string;
  port: number;
  /** The only addresses to connect to. Looking the name up again could give a different answer. */
  checked?: LookupAddress[];
};

const patienceMs = 20_000;

/** Connects to a host, through the user's own proxy where they have one. Null when it cannot be reached. */
export function dial(target: DialTarget, { proxy, except }: Upstream): Promise<Socket | null> {
  const exempt = ["localhost", "127.0.0.1", "[::1]", ...except].some(
    (name) => name === "*" || `.${target.host}`.endsWith(`.${name.replace(/^\*?\./, "").replace(/:\d+$/, "")}`),
  );
  return (proxy && !exempt ? throughProxyInTurn(target, proxy) : directly(target)).catch(() => null);
}

export function targetOf({ hostname, port, protocol }: URL): DialTarget {
  return { host: hostname, port: Number(port || (protocol === "https:" ? 443 : 80)) };
}

async function directly({ host, port, checked }: DialTarget): Promise<Socket> {
  const lookup: LookupFunction | undefined =
    checked && ((_name, _options, answer) => setImmediate(answer, null, checked));
  const name = host.replace(/^\[|\]$/g, "");
  const socket = connect({ host: name, port, lookup, autoSelectFamily: true, timeout: patienceMs });
  socket.once("timeout", () => socket.destroy(new Error("No answer")));
  await once(socket, "connect");
  return socket.setTimeout(0);
}

async function throughProxyInTurn({ host, port, checked }: DialTarget, proxy: string): Promise<Socket | null> {
  for (const each of checked?.map(({ address, family }) => (family === 6 ? `[${address}]` : address)) ?? [host]) {
    const socket = await throughProxy({ host: each, port }, proxy);
    if (socket) return socket;
  }
  return null;
}

async function throughProxy({ host, port }: DialTarget, address: string): Promise<Socket | null> {
  const proxy = new URL(address.includes("://") ? address : `http://${address}`);
  const login = Buffer.from(decodeURIComponent(`${proxy.username}:${proxy.password}`)).toString("base64");
  const path = `${host}:${port}`;
  const headers = { host: path, ...(proxy.username ? { "proxy-authorization": `Basic ${login}` } : {}) };
  const client = proxy.protocol === "https:" ? https : http;
  const asking = client.request(proxy.origin, { method: "CONNECT", path, headers, agent: false, timeout: patienceMs });
  asking.once("timeout", () => asking.destroy(new Error("No answer"))).end();
  const [answer, socket] = (await once(asking, "connect")) as [http.IncomingMessage, Socket];
  if (answer.statusCode === 200) return socket.setTimeout(0);
  socket.destroy();
  return null;
}
