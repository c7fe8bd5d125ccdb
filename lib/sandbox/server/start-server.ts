import path from "node:path";
import { inPackage } from "../../store/paths";
import { reachableHosts } from "../network/reachable-hosts";
import { runBehindProxy } from "../network/run-behind-proxy";
import { readUpstream } from "../network/upstream";
import { couldNotStart, runEnclosed } from "../run-enclosed";
import type { Enclosure, ProcessResult } from "../types";
import { withPrivateFolder } from "../with-private-folder";
import { type Door, openDoor } from "./open-door";

export type Server = Pick<Door, "addresses" | "connect"> & {
  /** Settles when its whole tree has ended, which it does as soon as one program has. */
  ended: Promise<ServerEnd>;
  stop: () => Promise<ServerEnd>;
};

/** One line for `sh`. With no port of its own, it is offered a free one. Either is given as `PORT`. */
export type Program = { command: string; port: number | null };

/** `program` is the index of the one that ended by itself. */
export type ServerEnd = ProcessResult & { program?: number };

export type ServerOptions = {
  env: Record<string, string>;
  onRefused: (host: string) => void;
  onOutput?: (chunk: string) => void;
  readable?: string[];
};

const longestLifeMs = 24 * 60 * 60_000;

const endedMark = /\[wheelhouse: program (\d+) ended\]/;

/** The confined profile, for commands that go on running, share a loopback, and are visited from outside. */
export function startServer(
  enclosure: Enclosure,
  given: string | Program[],
  { env, onRefused, onOutput, readable = [] }: ServerOptions,
): Server {
  const programs =
    typeof given === "string"
      ? [{ command: given, port: null }]
      : given.map(({ command, port }) => ({ command, port }));
  const stopping = new AbortController();
  const signal = AbortSignal.any([stopping.signal, ...(enclosure.signal ? [enclosure.signal] : [])]);
  let opened: (door: Door | null) => void = () => {};
  const door = new Promise<Door | null>((resolve) => {
    opened = resolve;
  });

  const ended = withPrivateFolder(async (folder) => {
    const doorSocket = path.join(folder, "door");
    const argv = [process.execPath, inPackage("lib/sandbox/scripts/door.mjs"), doorSocket, JSON.stringify(programs)];
    const options = { env, doorSocket, onOutput, readable: [folder, ...readable], timeoutMs: longestLifeMs };
    const own = { ...enclosure, signal, allowedHosts: await reachableHosts(enclosure) };
    const open = await openDoor(doorSocket);
    opened(open);
    // It gets a proxy even with no host allowed, so that we can tell the owner which ones it asked for.
    const running = enclosure.confined
      ? runBehindProxy(own, argv, options, { registries: [], upstream: readUpstream(), onRefused })
      : runEnclosed(own, argv, options);
    return running.finally(open.close);
  })
    .catch(couldNotStart)
    .then(withEndedProgram)
    .finally(() => opened(null));

  return {
    addresses: async () => (await door)?.addresses() ?? [],
    connect: async (address) => (await door)?.connect(address) ?? null,
    ended,
    stop: () => {
      stopping.abort();
      return ended;
    },
  };
}

function withEndedProgram(run: ProcessResult): ServerEnd {
  const [, program] = endedMark.exec(run.output) ?? [];
  return program ? { ...run, output: run.output.replace(endedMark, ""), program: Number(program) } : run;
}
