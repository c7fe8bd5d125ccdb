import { registryHosts } from "../registry/registry-hosts";
import type { Sandbox } from "../types";

/** The allowed hosts, less the registries. A package arrives only by an install, which is vetted first. */
export async function reachableHosts({ allowedHosts = [] }: Sandbox): Promise<string[]> {
  if (allowedHosts.length === 0) return [];
  const closed = await registryHosts();
  return allowedHosts.filter((host) => !closed.has(host));
}
