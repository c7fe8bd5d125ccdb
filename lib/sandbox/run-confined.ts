import { reachableHosts } from "./network/reachable-hosts";
import { runBehindProxy } from "./network/run-behind-proxy";
import { readUpstream } from "./network/upstream";
import { runInSandbox } from "./run-in-sandbox";
import type { ProcessResult, RunOptions, Sandbox } from "./types";

/** The confined profile, for anything a builder wrote. A string goes to `sh -c`; an array is run as it is. */
export async function runConfined(
  sandbox: Sandbox,
  command: string | string[],
  options: RunOptions = {},
): Promise<ProcessResult> {
  // With no sandbox the network is open, and a proxy would only pretend to narrow it.
  if (!sandbox.confined || !sandbox.allowedHosts?.length) return runInSandbox(sandbox, command, options);
  const allowedHosts = await reachableHosts(sandbox);
  return runBehindProxy({ ...sandbox, allowedHosts }, command, options, { registries: [], upstream: readUpstream() });
}
