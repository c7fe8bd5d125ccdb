import { runBehindProxy } from "./network/run-behind-proxy";
import { readUpstream } from "./network/upstream";
import { registryHosts } from "./registry/registry-hosts";
import { runEnclosed } from "./run-enclosed";
import type { Enclosure, ProcessResult, RunOptions } from "./types";

/** The confined profile, for anything a builder wrote. A string goes to `sh -c`; an array is run as it is. */
export async function runConfined(
  enclosure: Enclosure,
  command: string | string[],
  options: RunOptions = {},
): Promise<ProcessResult> {
  // With no sandbox the network is open, and a proxy would only pretend to narrow it.
  if (!enclosure.confined || !enclosure.allowedHosts?.length) return runEnclosed(enclosure, command, options);
  // A package arrives only by an install, which is vetted first, whatever hosts the owner has allowed.
  const closed = await registryHosts();
  const allowedHosts = enclosure.allowedHosts.filter((host) => !closed.has(host));
  return runBehindProxy({ ...enclosure, allowedHosts }, command, options, { registries: [], upstream: readUpstream() });
}
