import { reachableHosts } from "./network/reachable-hosts";
import { runBehindProxy } from "./network/run-behind-proxy";
import { readUpstream } from "./network/upstream";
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
  const allowedHosts = await reachableHosts(enclosure);
  return runBehindProxy({ ...enclosure, allowedHosts }, command, options, { registries: [], upstream: readUpstream() });
}
