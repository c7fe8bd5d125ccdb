import path from "node:path";
import { inPackage } from "../../store/paths";
import { reachableHosts } from "../network/reachable-hosts";
import { runBehindProxy } from "../network/run-behind-proxy";
import { readUpstream } from "../network/upstream";
import { couldNotStart, runInSandbox } from "../run-in-sandbox";
import type { ProcessResult, Sandbox } from "../types";
import { withPrivateFolder } from "../with-private-folder";
import { openChannel, type ServerChannel } from "./open-channel";

export type RunningServer = Pick<ServerChannel, "addresses" | "connect"> & {
  /** Settles when its whole tree has ended, which it does as soon as one program has. */
  ended: Promise<ServerEnd>;
  stop: () => Promise<ServerEnd>;
};

/** One line for `sh`. With no port of its own, it is offered a free one. Either is given as `PORT`. */
export type ServerProgram = { command: string; port: number | null };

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
  sandbox: Sandbox,
  given: string | ServerProgram[],
  { env, onRefused, onOutput, readable = [] }: ServerOptions,
): RunningServer {
  const programs =
    typeof given === "string"
      ? [{ command: given, port: null }]
      : given.map(({ command, port }) => ({ command, port }));
  const stopping = new AbortController();
  const signal = AbortSignal.any([stopping.signal, ...(sandbox.signal ? [sandbox.signal] : [])]);
  let opened: (channel: ServerChannel | null) => void = () => {};
  const channel = new Promise<ServerChannel | null>((resolve) => {
    opened = resolve;
  });

  const ended = withPrivateFolder(async (folder) => {
    const channelSocket = path.join(folder, "ctl");
    const argv = [
      process.execPath,
      inPackage("lib/sandbox/scripts/server-channel.mjs"),
      channelSocket,
      JSON.stringify(programs),
    ];
    const options = { env, channelSocket, onOutput, readable: [folder, ...readable], timeoutMs: longestLifeMs };
    const own = { ...sandbox, signal, allowedHosts: await reachableHosts(sandbox) };
    const open = await openChannel(channelSocket);
    opened(open);
    // It gets a proxy even with no host allowed, so that we can tell the owner which ones it asked for.
    const running = sandbox.confined
      ? runBehindProxy(own, argv, options, { registries: [], upstream: readUpstream(), onRefused })
      : runInSandbox(own, argv, options);
    return running.finally(open.close);
  })
    .catch(couldNotStart)
    .then(withEndedProgram)
    .finally(() => opened(null));

  return {
    addresses: async () => (await channel)?.addresses() ?? [],
    connect: async (address) => (await channel)?.connect(address) ?? null,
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
