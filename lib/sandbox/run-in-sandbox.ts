import { mkdir, realpath } from "node:fs/promises";
import { withAppEnvironment } from "./environment/app-environment";
import { cleanEnvironment } from "./environment/clean-environment";
import { startedMark, supervise } from "./process/supervise";
import { findToolchain } from "./programs/find-toolchain";
import type { ProcessResult, RunOptions, Sandbox } from "./types";
import { bubblewrapCommand } from "./walls/bubblewrap";
import { pathRules } from "./walls/path-rules";
import { sandboxRuntimeCommand } from "./walls/sandbox-runtime";

export type SandboxOptions = RunOptions & {
  /** The Unix socket of the proxy that is the command's one way out. */
  proxySocket?: string;
  /** The Unix socket of ours that a server's helper dials, to let visitors in. */
  channelSocket?: string;
  writesCache?: boolean;
  /** Hears the output as it comes. */
  onOutput?: (chunk: string) => void;
};

const defaultTimeoutMs = 10 * 60_000;

/** npm warns of what we set for pnpm, or for a later npm. A builder would pay to read that on every call. */
const aboutOurSettings = /^npm warn Unknown (env|user) config .*\n/gm;

// Runs inside the sandbox, so that links planted in the scratch folder cannot redirect what it writes.
const prelude = `
mkdir -p "$HOME" "$TMPDIR" "$npm_config_prefix/bin" 2>/dev/null
command -v python >/dev/null || { found=$(command -v python3) && ln -sf "$found" "$npm_config_prefix/bin/python"; }
command -v -- "$1" >/dev/null || { echo "$1: command not found"; exit 127; }
eval "$WHEELHOUSE_VARIABLES"; unset WHEELHOUSE_VARIABLES
printf %s '${startedMark}'
exec "$@"`;

/** What the confined and install profiles share. */
export async function runInSandbox(
  given: Sandbox,
  command: string | string[],
  {
    timeoutMs = defaultTimeoutMs,
    env = {},
    readable = [],
    proxySocket,
    channelSocket,
    writesCache = false,
    onOutput,
  }: SandboxOptions,
): Promise<ProcessResult> {
  try {
    const sandbox = await withRealPaths(given);
    const toolchain = await findToolchain(sandbox.folder);
    const argv = ["/bin/sh", "-c", prelude, "sh", ...argvOf(command)];
    const { avoidsRoot, services = [] } = sandbox;
    const sockets = services.map(({ socket }) => socket);
    const rules = pathRules(sandbox, [...toolchain.folders, ...readable, ...sockets], writesCache);
    const wrap = process.platform === "darwin" ? sandboxRuntimeCommand : bubblewrapCommand;
    const variables = withAppEnvironment(sandbox, cleanEnvironment(sandbox, toolchain, env));
    const launch = { argv, cwd: sandbox.folder, env: variables, avoidsRoot, services };
    const wrapped = sandbox.confined ? wrap(launch, rules, proxySocket, channelSocket) : launch;
    const result = await supervise(wrapped, timeoutMs, sandbox.signal, onOutput);
    return { ...result, output: result.output.replace(aboutOurSettings, "") };
  } catch (error) {
    return couldNotStart(error);
  }
}

export function argvOf(command: string | string[]): string[] {
  return typeof command === "string" ? ["sh", "-c", command] : command;
}

export function couldNotStart(error: unknown): ProcessResult {
  return { ending: "could-not-start", exitCode: null, output: error instanceof Error ? error.message : String(error) };
}

/** Mounts and sandbox rules apply to real paths, not to links. */
export async function withRealPaths(sandbox: Sandbox): Promise<Sandbox> {
  const folder = await realpath(sandbox.folder);
  await mkdir(sandbox.scratch, { recursive: true });
  await mkdir(sandbox.cache, { recursive: true });
  return { ...sandbox, folder, scratch: await realpath(sandbox.scratch), cache: await realpath(sandbox.cache) };
}
