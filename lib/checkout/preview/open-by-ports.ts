import type { IncomingMessage } from "node:http";
import { connect } from "node:net";
import { frontServer } from "../front/front-server";
import { pageScriptPath } from "../front/page-script";
import type { Forwarding } from "../front/relay";
import { holdsAddresses, replacerFor } from "../front/replace-addresses";
import { listenOnLoopback } from "./listen-on-loopback";

export type ByPorts = {
  toPages: (request: IncomingMessage) => Forwarding;
  /** Keeps these cookies from the app. The owner's other apps at `localhost` set them. */
  withhold: (cookieHeader: string) => void;
  close: () => void;
};

type Preview = {
  hostname: string;
  port: number;
  /** Those of the app's other ports and its CDN files, such as `port-4000`. */
  namesBelow: string[];
  hasEntered: (request: IncomingMessage) => boolean;
};

/** Gives each name of a preview a port of `localhost`, and passes what comes there on to the preview under that name. */
export async function openByPorts({ hostname, port, namesBelow, hasEntered }: Preview): Promise<ByPorts> {
  const [named, plain] = [`${hostname}:${port}`, `localhost:${port}`];
  const withheld = new Set<string>();
  const pairsIn = (header = ""): string[] => header.split(";").map((pair) => pair.trim());

  const sides = await Promise.all(
    namesBelow.map(async (name) => {
      // A call to another port need not carry cookies.
      const mayPass = (request: IncomingMessage): boolean =>
        request.headers.host === `localhost:${request.socket.localPort}` &&
        (hasEntered(request) || request.headers.origin === `http://${plain}`);
      const front = frontServer((request) => (mayPass(request) ? passage(request, `${name}.${named}`) : null));
      const listening = await listenOnLoopback(front, 0);
      return { name, host: `localhost:${listening.port}`, close: listening.close };
    }),
  );

  const hosts = JSON.stringify(Object.fromEntries(sides.map(({ name, host }) => [name, host])));
  const { inText, inStream } = replacerFor(
    new Map([
      [`//${named}`, `//${plain}`],
      ...sides.map(({ name, host }): [string, string] => [`//${name}.${named}`, `//${host}`]),
      ...["http", "ws"].map((scheme): [string, string] => [
        `${scheme}://*.${named}`,
        [plain, ...sides.map(({ host }) => host)].map((host) => `${scheme}://${host}`).join(" "),
      ]),
      [`<script src="${pageScriptPath}`, `<script data-hosts='${hosts}' src="${pageScriptPath}`],
    ]),
  );

  function passage({ headers: given }: IncomingMessage, host: string): Forwarding {
    const headers = { ...given, host };
    if (given.cookie)
      headers.cookie = pairsIn(given.cookie)
        .filter((pair) => !withheld.has(pair))
        .join("; ");
    for (const name of ["origin", "referer"] as const)
      if (`${given[name]}/`.startsWith(`http://${plain}/`)) headers[name] = given[name]?.replace(plain, named);
    return {
      connect: async () => connect(port, "127.0.0.1").on("error", () => {}),
      headers,
      outward: { inText, inBody: (type) => (holdsAddresses.test(type) ? [inStream()] : []) },
      cookie: (line) => {
        withheld.delete(pairsIn(line)[0] ?? "");
        return line.replace(`; Domain=${hostname}`, "");
      },
    };
  }

  return {
    toPages: (request) => passage(request, named),
    withhold: (header) => {
      for (const pair of pairsIn(header)) withheld.add(pair);
    },
    close: () => {
      for (const side of sides) side.close();
    },
  };
}
