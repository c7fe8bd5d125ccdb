import type { ServicePort } from "../services/start-services";

/**
 * An app believes that it is on `localhost`. A browser knows it by one name instead, and each of its other ports by a name
 * below that, so that one listener of ours serves them all and no request can reach this computer's own ports.
 */
export type AddressBook = {
  hostname: string;
  /** Null for plain files. */
  pagesPort: number | null;
  otherPorts: number[];
  services: ServicePort[];
};

export type RequestTarget = { kind: "pages" } | { kind: "port"; port: number } | { kind: "cdn"; host: string };

const loopbackNames = ["localhost", "127.0.0.1", "0.0.0.0", "[::1]"];

/** What a browser means by this name, which has no port. */
export function targetOfName(book: AddressBook, name: string): RequestTarget | null {
  if (name === book.hostname) return { kind: "pages" };
  const below = name.endsWith(`.${book.hostname}`) ? name.slice(0, -book.hostname.length - 1) : "";
  if (below.endsWith(".cdn")) return { kind: "cdn", host: below.slice(0, -".cdn".length) };
  return targetOfPort(book, Number(/(?:^|\.)port-(\d+)$/.exec(below)?.[1]));
}

/** The same for an address that a page put together as it ran. Only a browser behind our proxy brings these to us. */
export function targetOfLoopback(book: AddressBook, host: string): RequestTarget | null {
  const [, name = "", port] = /^(.+):(\d+)$/.exec(host) ?? [];
  return [...loopbackNames, book.hostname].includes(name) ? targetOfPort(book, Number(port)) : null;
}

function targetOfPort({ pagesPort, otherPorts, services }: AddressBook, port: number): RequestTarget | null {
  if (port === pagesPort) return { kind: "pages" };
  return otherPorts.includes(port) || services.some((each) => each.port === port) ? { kind: "port", port } : null;
}

/** From the app's addresses to the browser's. `host` is the name with the port that the browser came by, if any. */
export function outwardSwaps({ pagesPort, otherPorts, services }: AddressBook, host: string): [string, string][] {
  // Supabase's client names its cookie after the first word of its address, which a server must then find under that name.
  const standIn = (name: string, port: number): string => `//${/^\w*/.exec(name)?.[0] || "local"}.port-${port}.${host}`;
  return [
    ...loopbackNames.flatMap((name): [string, string][] => [
      ...(pagesPort === null ? [] : [[`//${name}:${pagesPort}`, `//${host}`] as [string, string]]),
      ...otherPorts.map((port): [string, string] => [`//${name}:${port}`, `//port-${port}.${host}`]),
      ...services.map(({ port }): [string, string] => [`//${name}:${port}`, standIn(name, port)]),
    ]),
    ...services.flatMap(({ port, hosts }) =>
      hosts.flatMap((live): [string, string][] => [
        [`https://${live}`, `http:${standIn(live, port)}`],
        [`wss://${live}`, `ws:${standIn(live, port)}`],
      ]),
    ),
    // As an app's own security policy names them.
    ...services.flatMap((): [string, string][] => [
      ["https://*.supabase.co", `http://*.${host}`],
      ["wss://*.supabase.co", `ws://*.${host}`],
    ]),
  ];
}
