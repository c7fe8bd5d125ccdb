import type { Change } from "../../analysis/code/change";
import type { LeftOut } from "../../domain/gates/verdict";
import { readRegistrySettings } from "../../sandbox/registry/read-settings";
import { findArrivals, hostOf } from "./find-arrivals";
import type { NamedRegistry } from "./manifests/manifest";
import type { Concern, Vetting } from "./types";
import { say } from "./wording";

export type VettedChange = { concerns: Concern[]; direct: number; transitive: number; leftOut: LeftOut[] };

/** Everything that a change would bring into an install. With nothing, no program starts and no request is made. */
export async function vetChange(change: Pick<Change, "before" | "after">, vetting: Vetting): Promise<VettedChange> {
  const { wanted, sources, ownSources, scripts, swapped, leftOut } = await findArrivals(change);
  const ownRegistries = wanted.length > 0 ? await foreign(ownSources) : [];
  // A registry's own form of download address can look like any URL.
  const usual = wanted.some(({ address }) => address) ? await usualHosts() : [];
  const packages = wanted.map((each) => ({
    ...each,
    address:
      each.range && usual.includes(hostOf(each.address ?? "")) && each.address?.includes(`/${each.name}/${each.range}`)
        ? undefined
        : each.address,
    hasOwnRegistry: ownRegistries.some(
      ({ ecosystem, scope }) => ecosystem === each.ecosystem && each.name.startsWith(scope ?? ""),
    ),
  }));
  const vetted = packages.length > 0 ? await (await import("./vet-packages")).vetPackages(packages, vetting) : null;
  const transitive = wanted.filter(({ arrival }) => arrival === "transitive").length;
  const concerns = [
    ...swapped.map((each) =>
      say.swapped({ ...each, name: each.alias ?? each.name, line: null }, each.fetches ?? each.name),
    ),
    ...(await foreign(sources)).map((each) => say.otherRegistry({ ...each, name: hostOf(each.address) })),
    ...scripts.map((each) => say.ownScript({ ...each, name: each.hook }, each.fetching)),
    ...(vetted?.concerns ?? []),
  ];
  return { concerns, direct: wanted.length - transitive, transitive, leftOut };
}

async function foreign(sources: NamedRegistry[]): Promise<NamedRegistry[]> {
  const usual = sources.length > 0 ? await usualHosts() : [];
  return sources.filter(({ address }) => !usual.includes(hostOf(address)));
}

async function usualHosts(): Promise<string[]> {
  const { addresses, publicAddresses, pip } = await readRegistrySettings();
  // Older projects name the public index by its former address, which leads to the present one.
  const former = publicAddresses.map((address) => address.replace(/^(https:\/\/pypi)\./, "$1.python."));
  return [...addresses, ...publicAddresses, ...former, ...pip.findLinks].map(hostOf);
}
