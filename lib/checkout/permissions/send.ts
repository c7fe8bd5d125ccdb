import type { OutgoingHttpHeaders } from "node:http";
import { request } from "node:http";
import type { Duplex } from "node:stream";

export type Request = { path: string; method?: "GET" | "POST"; headers?: OutgoingHttpHeaders; body?: string };
export type AppResponse = { status: number; text: string; type: string; location: string; cookies: string[] };

/** Null when no answer came, or when the requests or the time are used up. */
export type Send = (request: Request) => Promise<AppResponse | null>;

const mostRequests = 1500;
const allMs = 4 * 60_000;
/** A development server builds a route when it is first asked for. */
const eachMs = 20_000;
const mostCharacters = 2_000_000;

/**
 * Makes senders that share one allowance. A request can only go down a connection into our own copy: no name is
 * looked up, and no redirect is followed.
 */
export function openSenders(
  signal?: AbortSignal,
): (connect: (port: number) => Promise<Duplex | null>, port: number) => Send {
  const over = AbortSignal.any([AbortSignal.timeout(allMs), ...(signal ? [signal] : [])]);
  let left = mostRequests;
  return (connect, port) =>
    async ({ path, method = "GET", headers, body }) => {
      const socket = over.aborted || left-- <= 0 ? null : await connect(port);
      if (!socket) return null;
      const own = { host: `localhost:${port}`, connection: "close" };
      const length = body === undefined ? {} : { "content-length": Buffer.byteLength(body) };
      let timer: NodeJS.Timeout | undefined;
      return new Promise<AppResponse | null>((resolve) => {
        let answer: AppResponse | null = null;
        // A stream that never ends has still said something.
        const finish = (): void => resolve(answer);
        timer = setTimeout(finish, eachMs);
        const options = { path, method, headers: { ...headers, ...own, ...length }, signal: over };
        request({ ...options, createConnection: () => socket }, (incoming) => {
          const { "content-type": type = "", location = "", "set-cookie": cookies = [] } = incoming.headers;
          const begun = { status: incoming.statusCode ?? 500, text: "", type, location, cookies };
          answer = begun;
          incoming.setEncoding("utf8").on("error", finish).on("end", finish);
          incoming.on("data", (text: string) => {
            begun.text += text;
            if (begun.text.length > mostCharacters || type.includes("event-stream")) finish();
          });
        })
          .on("error", finish)
          .end(body);
      }).finally(() => {
        clearTimeout(timer);
        socket.destroy();
      });
    };
}

export function jsonOf(answer: AppResponse | null): unknown {
  try {
    return JSON.parse(answer?.text ?? "");
  } catch {
    return undefined;
  }
}

/** Every object in a JSON value, outermost first, with the name that it stands under. */
export function objectsIn(value: unknown, name = "", depth = 0): { name: string; fields: Record<string, unknown> }[] {
  if (typeof value !== "object" || value === null || depth > 6) return [];
  if (Array.isArray(value)) return value.slice(0, 200).flatMap((each) => objectsIn(each, name, depth + 1));
  const inner = Object.entries(value).flatMap(([key, each]) => objectsIn(each, key, depth + 1));
  return [{ name, fields: { ...value } }, ...inner];
}
