import type { Ecosystem, Lookup, WantedPackage } from "../types";
import type { RegistryConnection } from "./connection";
import { lookUpNpm } from "./npm";
import { lookUpPypi } from "./pypi";

const atOnce = 6;
const memory = { ms: 5 * 60_000, entries: 2000 };

/** A package is vetted when it is added, before the install and among the gates, all within minutes. */
const remembered = new Map<string, { at: number; lookup: Lookup }>();

/** Once a registry has given no answer, it is not kept waiting on for the rest. */
export async function lookUpAll(all: WantedPackage[], connection: RegistryConnection): Promise<Lookup[]> {
  const lookups: Lookup[] = [];
  const down = new Map<Ecosystem, Lookup>();
  const waiting = all.entries();
  const work = async (): Promise<void> => {
    for (const [index, wanted] of waiting) {
      const lookup = down.get(wanted.ecosystem) ?? (await lookUp(wanted, connection));
      if (lookup.answer === "none") down.set(wanted.ecosystem, lookup);
      lookups[index] = lookup;
    }
  };
  await Promise.all(Array.from({ length: atOnce }, work));
  return lookups;
}

async function lookUp(wanted: WantedPackage, connection: RegistryConnection): Promise<Lookup> {
  const { ecosystem, name, range, earlierRange } = wanted;
  const key = JSON.stringify([connection.settings.addresses, ecosystem, name, range, earlierRange]);
  const earlier = remembered.get(key);
  if (earlier && Date.now() - earlier.at < memory.ms) return earlier.lookup;
  const ask = (): Promise<Lookup> => (ecosystem === "npm" ? lookUpNpm : lookUpPypi)(wanted, connection);
  const began = Date.now();
  const first = await ask();
  // A quick failure is often a passing one. A slow one is not worth a second wait.
  const lookup = first.answer === "none" && Date.now() - began < connection.patienceMs / 2 ? await ask() : first;
  if (remembered.size >= memory.entries) remembered.clear();
  if (lookup.answer === "found") remembered.set(key, { at: Date.now(), lookup });
  return lookup;
}
