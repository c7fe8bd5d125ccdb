import type { Change } from "../../analysis/code/change";
import type { Code } from "../../analysis/code/code";
import type { LeftOut } from "../../domain/gates/verdict";
import { type Locked, readLockfile } from "./manifests/lockfiles";
import type { Declared, NamedRegistry } from "./manifests/manifest";
import type { OwnScript } from "./manifests/own-scripts";
import { type InstallInputs, isInstallFile, readProject } from "./manifests/read-project";
import { exactly, newestFitting } from "./registries/versions";
import type { WantedPackage } from "./types";

/** What a change would bring into an install. */
export type Arrivals = {
  wanted: WantedPackage[];
  /** New registries, the user's own among them. */
  sources: NamedRegistry[];
  /** All that the project names, old and new. */
  ownSources: NamedRegistry[];
  scripts: OwnScript[];
  /** Entries of a lockfile that fetch another package than they name. */
  swapped: Locked[];
  leftOut: LeftOut[];
};

const nothing: InstallInputs = { paths: [], packages: [], sources: [], scripts: [], lockfiles: [], leftOut: [] };

/** Reads files and makes no request. The whole project is compared, so what only moved between files is not new. */
export async function findArrivals({ before, after }: Pick<Change, "before" | "after">): Promise<Arrivals> {
  const differs = (file: string): boolean => before?.files.get(file)?.id !== after.files.get(file)?.id;
  const now = [...after.files.keys()].some(isInstallFile) ? await readProject(after) : nothing;
  const mayDiffer =
    now.scripts.length > 0 ||
    now.paths.some(differs) ||
    [...(before?.files.keys() ?? [])].some((file) => isInstallFile(file) && differs(file));
  const old = !mayDiffer ? now : before ? await readProject(before) : nothing;
  const isFresh = (file: string): boolean => differs(file) || !old.paths.includes(file);

  const declared = added(
    now.packages,
    old.packages,
    (each) => `${idOf(each)} ${each.address ?? each.range} ${each.isLimit === true}`,
  );
  const needsLocks = declared.length > 0 || now.lockfiles.some(isFresh);
  const locks = await readLocks(after, needsLocks ? now.lockfiles : []);
  const oldLocks = await readLocks(before, needsLocks ? old.lockfiles : []);
  const locked = added(locks.entries, oldLocks.entries, (each) =>
    JSON.stringify([idOf(each), each.version, each.address, each.alias, each.fetches]),
  );

  const earlier = new Map(
    [...old.packages].filter(({ isLimit, address }) => !isLimit && !address).map((each) => [idOf(each), each.range]),
  );
  const earlierLocked = new Map(oldLocks.entries.map((each) => [idOf(each), exactly(each)]));
  const direct = declared.map(({ isLimit, ...each }): WantedPackage => {
    const arrival = isLimit || earlier.has(idOf(each)) ? "bump" : before ? "new" : "in-use";
    const earlierRange = arrival === "bump" ? (earlierLocked.get(idOf(each)) ?? earlier.get(idOf(each))) : undefined;
    return { ...each, range: lockedRange(each, locks.entries), arrival, earlierRange };
  });
  const named = new Set(now.packages.filter(({ isLimit }) => !isLimit).map(idOf));
  const vetted = new Set(direct.map((each) => `${idOf(each)} ${each.address ? "" : each.range}`));
  const indirect = locked.flatMap((each): WantedPackage[] => {
    const { ecosystem, name, address, file, hasScript } = each;
    if (vetted.has(`${ecosystem}:${each.address ? (each.alias ?? name) : name} ${address ? "" : exactly(each)}`))
      return [];
    const arrival = before && named.has(idOf(each)) ? "bump" : "transitive";
    return [
      {
        ecosystem,
        name,
        range: exactly(each),
        address,
        arrival,
        earlierRange: earlierLocked.get(idOf(each)),
        hasScript,
        file,
        line: null,
      },
    ];
  });
  return {
    wanted: [...direct, ...indirect],
    sources: added(
      [...now.sources, ...sourcesOf(locks.entries)],
      [...old.sources, ...sourcesOf(before ? oldLocks.entries : usualYarnEntry(locks.entries))],
      ({ address }) => hostOf(address),
    ),
    ownSources: now.sources,
    scripts: added(now.scripts, old.scripts, ({ fetching }) => fetching),
    swapped: await swappedAmong(locked, after, now),
    leftOut: [...now.leftOut, ...locks.leftOut].filter(({ file }) => isFresh(file)),
  };
}

/** Or the whole of it, for a folder or an address that is filled in later. Never with a password. */
export function hostOf(address: string): string {
  return (URL.canParse(address) && new URL(address).host) || address.replace(/\/\/[^/]*@/, "//");
}

function idOf({ ecosystem, name }: Pick<Declared, "ecosystem" | "name">): string {
  return `${ecosystem}:${name}`;
}

/** One of each. */
function added<Item>(now: Item[], old: Item[], key: (item: Item) => string): Item[] {
  const known = new Set(old.map(key));
  return now.filter((item) => !known.has(key(item)) && known.add(key(item)));
}

async function readLocks(code: Code | null, paths: string[]): Promise<{ entries: Locked[]; leftOut: LeftOut[] }> {
  const { files, leftOut } = (await code?.open(paths)) ?? { files: [], leftOut: [] };
  const read = await Promise.all(files.map((file) => readLockfile(file).catch(() => null)));
  const unparsed = files
    .filter((_, index) => !read[index])
    .map(({ path }) => ({ file: path, reason: "unparsed" as const }));
  return { entries: read.flatMap((entries) => entries ?? []), leftOut: [...leftOut, ...unparsed] };
}

/** An install takes the version in a lockfile that lies beside the manifest or above it. */
function lockedRange({ ecosystem, name, range, file }: Omit<Declared, "isLimit">, entries: Locked[]): string {
  const versions = entries
    .filter(
      (each) =>
        each.name === name &&
        each.ecosystem === ecosystem &&
        !each.address &&
        file?.startsWith(each.file.replace(/[^/]+$/, "")),
    )
    .map(({ version }) => version);
  // pip reads no lockfile.
  const version = file?.endsWith(".txt") ? null : newestFitting(ecosystem, versions, range);
  return version ? exactly({ ecosystem, version }) : range;
}

function sourcesOf(entries: Locked[]): NamedRegistry[] {
  return entries.flatMap(({ ecosystem, downloads, file }) =>
    downloads.map((address) => ({ ecosystem, address, file, line: null })),
  );
}

/** Yarn has a public registry of its own, which no setting of the user's names. In a check-up it is known by use. */
function usualYarnEntry(entries: Locked[]): Locked[] {
  const yarn = entries.filter(({ file, downloads }) => file.endsWith("yarn.lock") && downloads.length > 0);
  const middle = Math.floor(yarn.length / 2);
  return yarn.toSorted((a, b) => String(a.downloads).localeCompare(String(b.downloads))).slice(middle, middle + 1);
}

/** An alias is honest when some package asks for it. */
async function swappedAmong(locked: Locked[], code: Code, { paths }: InstallInputs): Promise<Locked[]> {
  const suspects = locked.filter(({ alias, fetches, address }) => fetches || (alias && !address));
  const { files } = await code.open(suspects.length > 0 ? paths : []);
  const isAskedFor = ({ alias, name }: Locked): boolean =>
    files.some(
      ({ path, text }) =>
        text.includes(path.endsWith("lock.json") ? `"${alias}": "npm:${name}` : `npm:${name}`) &&
        !path.endsWith("yarn.lock"),
    );
  return suspects.filter((each) => each.fetches || !isAskedFor(each));
}
