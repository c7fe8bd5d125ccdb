import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import type { Transform } from "node:stream";
import type { AppOrder, RunningApp } from "../app/running-app";
import { isForBrowsers } from "../services/service-facts";
import { type AddressBook, outwardSwaps, type RequestTarget, targetOfLoopback, targetOfName } from "./addresses";
import { answerFromCdn, cdnSwaps, pictureForNext } from "./answer-from-cdn";
import type { OwnAnswer } from "./front-server";
import { addPageScript, answerWithPageScript, pageScriptPath } from "./page-script";
import type { Forwarding, Outward } from "./relay";
import { holdsAddresses, replacerFor } from "./replace-addresses";

/** `isProxied`: the browser is behind our proxy, so it comes by no port and can be answered under any name. */
export type BrowserOrigin = { hostname: string; isProxied: boolean };

export type Router = {
  targetOf: (host: string) => RequestTarget | null;
  route: (request: IncomingMessage) => Forwarding | OwnAnswer | null;
  /** Each name below the app's own that a page may be given, such as `port-4000`. */
  namesBelow: () => string[];
};

/** Leads a browser's requests to the app's parts and services, and puts the addresses in each side's own terms. */
export function routeToApp(app: RunningApp, order: AppOrder, { hostname, isProxied }: BrowserOrigin): Router {
  const { spec, services, replay } = order;
  const pagesPort = typeof app.pages === "number" ? app.pages : null;
  const otherPorts = [...app.parts.keys()].filter((port) => port !== pagesPort);
  const forBrowsers = services?.ports.filter(isForBrowsers) ?? [];
  const book: AddressBook = { hostname, pagesPort, otherPorts, services: forBrowsers };

  const targetOf = (host: string): RequestTarget | null =>
    isProxied
      ? (targetOfName(book, host) ?? targetOfLoopback(book, host))
      : targetOfName(book, host.replace(/:\d+$/, ""));
  const outwards = new Map<string, Outward>();
  const outwardFor = (host: string): Outward => {
    const made = outwards.get(host);
    if (made) return made;
    const { inText, inStream } = replacerFor(
      new Map([...outwardSwaps(book, host), ...(isProxied ? [] : cdnSwaps(spec, host))]),
    );
    const inBody = (type: string): Transform[] => [
      ...(holdsAddresses.test(type) ? [inStream()] : []),
      ...(!isProxied && type.startsWith("text/html") ? [addPageScript(book, spec.cdnAddresses)] : []),
    ];
    outwards.set(host, { inText, inBody });
    return { inText, inBody };
  };
  // Ports of `localhost` share their cookies, and so must the names that stand for them.
  const cookie = (line: string): string => {
    const bare = line.replace(/;\s*domain=\.?(localhost|127\.0\.0\.1)(?=\s*(;|$))/i, "");
    return otherPorts.length > 0 && !/^__Host-|;\s*domain=/i.test(bare) ? `${bare}; Domain=${hostname}` : bare;
  };

  const route: Router["route"] = (request) => {
    const asked = request.headers.host?.toLowerCase() ?? "";
    const host = hostname + (isProxied ? "" : (/:\d+$/.exec(asked)?.[0] ?? ""));
    const target = targetOf(asked);
    if (!target) return null;
    if (!isProxied && request.url?.startsWith(`${pageScriptPath}?`)) return answerWithPageScript;
    const fromCdn = target.kind === "cdn" ? `https://${target.host}${request.url}` : pictureForNext(request);
    if (replay && fromCdn && (target.kind === "cdn" || replay.knows(fromCdn)))
      return answerFromCdn(replay, fromCdn, host);
    const port = target.kind === "port" ? target.port : target.kind === "pages" ? app.pages : null;
    if (typeof port !== "number") return port && ((incoming, response) => port(incoming, response, outwardFor(host)));
    const connect = app.parts.has(port) || !services ? app.connect : services.connect;
    const headers = { ...withOwnOrigin(request.headers, host, pagesPort), host: `localhost:${port}` };
    return { connect: () => connect(port), headers, outward: outwardFor(host), cookie };
  };
  const namesBelow = (): string[] => [
    ...new Set([
      ...[...otherPorts, ...forBrowsers.map(({ port }) => port)].map((port) => `port-${port}`),
      ...outwardSwaps(book, hostname).flatMap(([, address]) => /\/\/(\w+\.port-\d+)\./.exec(address)?.[1] ?? []),
      ...[...spec.cdnAddresses.map((address) => new URL(address).hostname), ...(replay?.hosts() ?? [])].map(
        (host) => `${host}.cdn`,
      ),
    ]),
  ];
  return { targetOf, route, namesBelow };
}

/** An app checks where a form or a call came from against the address that its own settings name. */
function withOwnOrigin(given: IncomingHttpHeaders, host: string, pagesPort: number | null): IncomingHttpHeaders {
  const headers = { ...given };
  for (const name of pagesPort === null ? [] : (["origin", "referer"] as const)) {
    const value = headers[name];
    if (value && `${value}/`.startsWith(`http://${host}/`))
      headers[name] = value.replace(host, `localhost:${pagesPort}`);
  }
  return headers;
}
