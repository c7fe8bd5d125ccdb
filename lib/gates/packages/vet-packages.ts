import { aboutFlaws, decide, type Facts } from "./decide";
import { reputationIn } from "./names/reputation";
import { isValidName } from "./names/valid-names";
import { connect, type RegistryConnection, reasonOf } from "./registries/connection";
import { lookUpAll } from "./registries/look-up-all";
import { askAdvisories, registryFor } from "./registries/npm";
import { type PackageScanContext, scanArchives, scanVersions } from "./run-scanners";
import type { Advisory, Concern, Lookup, VersionedPackage, Vetting, WantedPackage } from "./types";
import { say } from "./wording";

/** `versions` are those that an install would take, in the order asked. */
export type Vetted = { concerns: Concern[]; versions: (string | null)[] };

/** A transitive package past the limit has no `lookup`, and is still checked for flaws by its locked version. */
type Item = Omit<Facts, "lookup"> & { lookup?: Lookup; version: string | null; flaws: Advisory[] | null };

const mostLookUps = { direct: 300, transitive: 60 };

export async function vetPackages(all: WantedPackage[], vetting: Vetting): Promise<Vetted> {
  const listed = all.filter(({ address, ecosystem, name }) => !address && isValidName(ecosystem, name));
  const unlisted = all
    .filter((each) => !listed.includes(each))
    .map((each) => (each.address ? say.fromAddress(each, each.address) : say.noPackage(each, null)));
  if (listed.length === 0) return { concerns: unlisted, versions: all.map(() => null) };

  const connection = await connect(vetting.signal, vetting.patienceMs);
  const context = { ...vetting, connection };
  try {
    const items = await Promise.all(listed.map(itemFor));
    const chosen = chooseLookUps(items);
    const lookups = await lookUpAll(
      chosen.map(({ wanted }) => wanted),
      connection,
    );
    for (const [index, item] of chosen.entries()) {
      const lookup = lookups[index];
      const release = lookup?.answer === "found" ? lookup.release : null;
      Object.assign(item, { lookup, version: release?.version ?? null, flaws: release?.flaws ?? null });
    }
    const down = items.flatMap(({ wanted, lookup }) =>
      lookup?.answer === "none" ? [say.noAnswer(wanted, lookup.detail)] : [],
    );
    const gaps =
      down.length > 0 ? [] : [...(await addAdvisories(items, connection)), ...(await addScannersFlaws(items, context))];
    const decided = items.flatMap(concernsOf);
    const refused = new Set(decided.filter(({ weight }) => weight === "refusal").map(({ name }) => name));
    const toRead = items.flatMap(({ wanted, lookup, isPopular }) =>
      lookup?.answer === "found" && !isPopular && !refused.has(wanted.name)
        ? [{ wanted, release: lookup.release }]
        : [],
    );
    const alarms = await scanArchives(toRead, context);
    const versions = new Map(items.map(({ wanted, version }) => [wanted, version]));
    return {
      concerns: [...unlisted, ...decided, ...gaps, ...alarms],
      versions: all.map((each) => versions.get(each) ?? null),
    };
  } finally {
    await connection.close();
  }
}

async function itemFor(wanted: WantedPackage): Promise<Item> {
  const { isPopular, lookalikeOf } = await reputationIn(wanted.ecosystem);
  const isLocked = wanted.arrival === "transitive";
  const version = isLocked ? wanted.range.replace(/^==/, "") : null;
  return {
    wanted,
    isPopular: isPopular(wanted.name),
    lookalike: isLocked ? null : lookalikeOf(wanted.name),
    version,
    flaws: null,
  };
}

/** Of transitive packages: those with a script, then the little known, then those of which the lockfile does not say. */
function chooseLookUps(items: Item[]): Item[] {
  const risk = ({ wanted, isPopular }: Item): number =>
    wanted.hasScript ? 3 : !isPopular ? 2 : wanted.hasScript === false ? 0 : 1;
  const transitive = items.filter((item) => item.wanted.arrival === "transitive" && risk(item) > 0);
  return [
    ...items.filter(({ wanted }) => wanted.arrival !== "transitive").slice(0, mostLookUps.direct),
    ...transitive.sort((a, b) => risk(b) - risk(a)).slice(0, mostLookUps.transitive),
  ];
}

function versioned(items: Item[]): (VersionedPackage & { item: Item })[] {
  return items.flatMap((item) => (item.version ? [{ ...item.wanted, version: item.version, item }] : []));
}

async function addAdvisories(items: Item[], connection: RegistryConnection): Promise<Concern[]> {
  const packages = versioned(items).filter(({ ecosystem }) => ecosystem === "npm");
  for (const registry of new Set(packages.map(({ name }) => registryFor(name, connection) ?? ""))) {
    const own = packages.filter(({ name }) => (registryFor(name, connection) ?? "") === registry);
    try {
      const flaws = await askAdvisories(registry, own, connection);
      for (const [index, { item }] of own.entries()) item.flaws = flaws?.[index] ?? null;
    } catch (error) {
      return own.map((each) => say.noAnswer(each, reasonOf(error)));
    }
  }
  return [];
}

async function addScannersFlaws(items: Item[], context: PackageScanContext): Promise<Concern[]> {
  const packages = versioned(items);
  const answers = await scanVersions(packages, context);
  for (const { flaws } of answers)
    for (const [index, { item }] of packages.entries()) {
      const found = flaws[index];
      // A scanner rates the flaws that PyPI only lists.
      const isRated = ({ id, severity }: Advisory): boolean =>
        severity === "unrated" &&
        Boolean(found?.some((each) => each.aliases.includes(id) && each.severity !== "unrated"));
      if (found) item.flaws = [...(item.flaws ?? []).filter((flaw) => !isRated(flaw)), ...found];
    }
  return answers.flatMap(({ gaps }) => gaps);
}

function concernsOf({ lookup, version, flaws, ...facts }: Item): Concern[] {
  const { wanted, isPopular } = facts;
  if (lookup)
    return decide({
      ...facts,
      lookup: lookup.answer === "found" ? { ...lookup, release: { ...lookup.release, flaws } } : lookup,
    });
  if (!version || wanted.hasScript) return [say.tooMany(wanted, "unchecked")];
  const flawed = flaws
    ? aboutFlaws(wanted, version, flaws)
    : wanted.ecosystem === "npm"
      ? [say.flawsUnknown(wanted, "note")]
      : [];
  const isCovered = wanted.ecosystem === "npm" && isPopular && wanted.hasScript === false;
  return [...flawed, ...(isCovered ? [] : [say.tooMany(wanted, "note")])];
}
