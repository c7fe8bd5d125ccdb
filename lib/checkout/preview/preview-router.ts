import { randomBytes } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { parseCookie } from "cookie";
import { previewEntrancePath } from "../../domain/projects/preview";
import type { OwnAnswer } from "../front/front-server";
import type { Forwarding } from "../front/relay";
import { type ByPorts, openByPorts } from "./open-by-ports";

const probePath = "/.wheelhouse/here";
const probeMs = 2000;

export type PreviewRouter = {
  route: (request: IncomingMessage) => Forwarding | OwnAnswer | null;
  close: () => Promise<void>;
};

/**
 * Where the dashboard's link leads, at `localhost`. A browser that resolves the preview's own name is sent on to it. One
 * that does not, as Safari may not, stays, and is let in by a cookie that only the name can get.
 */
export function openEntrance(hostname: string, namesBelow: () => string[]): PreviewRouter {
  const [name, value] = [`wheelhouse-${randomBytes(6).toString("hex")}`, randomBytes(24).toString("hex")];
  const hasEntered = ({ headers }: IncomingMessage): boolean => parseCookie(headers.cookie ?? "")[name] === value;
  let opening: Promise<ByPorts> | undefined;
  let byPorts: ByPorts | undefined;

  const stay: OwnAnswer = async (request, response) => {
    opening ??= openByPorts({ hostname, port: request.socket.localPort ?? 0, namesBelow: namesBelow(), hasEntered });
    byPorts = await opening;
    if (!hasEntered(request)) byPorts.withhold(request.headers.cookie ?? "");
    response.writeHead(303, { location: "/", "set-cookie": `${name}=${value}; Path=/; HttpOnly; SameSite=Lax` }).end();
  };
  const choose: OwnAnswer = async ({ socket }, response) => {
    const own = `http://${hostname}:${socket.localPort}`;
    const script = `fetch("${own}${probePath}", { mode: "no-cors", signal: AbortSignal.timeout(${probeMs}) })
      .then(() => "${own}/", () => location.href + "&stay").then((address) => location.replace(address))`;
    response.writeHead(200, {
      "content-type": "text/html",
      "cache-control": "no-store",
      "referrer-policy": "no-referrer",
    });
    response.end(`<!doctype html><link rel="icon" href="data:,"><script>${script}</script>`);
  };

  const route: PreviewRouter["route"] = (request) => {
    const { headers, url, socket } = request;
    if (headers.host === `${hostname}:${socket.localPort}` && url === probePath)
      return async (_, response) => void response.writeHead(204).end();
    if (headers.host !== `localhost:${socket.localPort}`) return null;
    const entrance = `${previewEntrancePath}?name=${hostname}`;
    if (url === entrance) return choose;
    if (url === `${entrance}&stay`) return stay;
    return hasEntered(request) ? (byPorts?.toPages(request) ?? null) : null;
  };
  return { route, close: async () => (await opening?.catch(() => null))?.close() };
}
