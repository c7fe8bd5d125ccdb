import { readRegistrySettings } from "./read-settings";

/** The hosts that packages come from: the user's own registries, and the public ones that those stand in for. */
export async function registryHosts(): Promise<Set<string>> {
  const { addresses, publicAddresses } = await readRegistrySettings();
  return new Set([...addresses, ...publicAddresses].map((address) => new URL(address).hostname));
}
