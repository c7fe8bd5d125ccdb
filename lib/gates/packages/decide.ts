import {
  type Advisory,
  type Concern,
  type InstallScript,
  type Lookup,
  type PackageRelease,
  type WantedPackage,
  youngestDays,
} from "./types";
import { say } from "./wording";

/** All that is known of one package. */
export type Facts = { wanted: WantedPackage; lookup: Lookup; isPopular: boolean; lookalike: string | null };

const established = { days: 2 * 365, releases: 10 };

/** Pure. None means that the package may be installed. A refusal comes alone, since doubt adds nothing to it. */
export function decide(facts: Facts): Concern[] {
  const { wanted, lookup, lookalike } = facts;
  if (lookup.answer === "none") return [say.noAnswer(wanted, lookup.detail)];
  if (lookup.answer !== "found") {
    if (wanted.hasOwnRegistry) return [say.onlyElsewhere(wanted, wanted.arrival === "new" ? "doubt" : "note")];
    return [lookup.answer === "no-package" ? say.noPackage(wanted, lookalike) : say.noVersion(wanted, lookup.newest)];
  }
  const { release } = lookup;
  if (release.withdrawn === "taken-down") return [say.takenDown(wanted)];
  const flawed = aboutFlaws(wanted, release.version, release.flaws ?? []);
  const refusals = [
    ...flawed.filter(({ weight }) => weight === "refusal"),
    ...(release.withdrawn ? [say.yanked(wanted, release.version)] : []),
  ];
  if (refusals.length > 0) return refusals.slice(0, 1);
  return [...aboutName(facts, release), ...aboutScripts(facts, release), ...flawed, ...aboutGaps(facts, release)];
}

export function aboutFlaws(wanted: WantedPackage, version: string, flaws: Advisory[]): Concern[] {
  const rated = (severity: Advisory["severity"]): Advisory[] => flaws.filter((flaw) => flaw.severity === severity);
  if (rated("malicious").length > 0) return [say.malicious(wanted, version, rated("malicious"))];
  // With no rating, a flaw that its makers have mended counts as serious: taking the mended version costs nothing.
  const serious = [...rated("serious"), ...rated("unrated").filter(({ fixedIn }) => fixedIn)];
  if (serious.length > 0) return [say.seriousFlaw(wanted, version, serious)];
  if (rated("unrated").length > 0) return [say.openFlaw(wanted, version, rated("unrated"))];
  return flaws.length > 0 && wanted.arrival !== "transitive" ? [say.lesserFlaw(wanted, version, flaws)] : [];
}

function aboutName(facts: Facts, release: PackageRelease): Concern[] {
  const { wanted, lookalike } = facts;
  if (wanted.arrival === "bump" || wanted.arrival === "transitive") return [];
  const isYoung = release.ageDays !== null && release.ageDays <= youngestDays;
  return [
    ...(lookalike && !isWellKnown(facts, release) ? [say.nearMiss(wanted, lookalike)] : []),
    ...(isYoung ? [say.young(wanted, Math.floor(release.ageDays ?? 0))] : []),
  ];
}

function aboutScripts({ wanted, isPopular }: Facts, { scripts, version }: PackageRelease): Concern[] {
  const isOdd = ({ sign, history }: InstallScript): boolean =>
    history !== "as-before" && (sign !== null || history === "sudden" || (history === "unfamiliar" && !isPopular));
  const odd = scripts.filter(isOdd);
  return odd.length > 0 ? [say.oddScript(wanted, version, odd)] : [];
}

/** What a mirror does not tell is never a pass. It stops only a package that is both new to the project and little known. */
function aboutGaps(facts: Facts, release: PackageRelease): Concern[] {
  const { wanted } = facts;
  const weight = wanted.arrival === "new" && !isWellKnown(facts, release) ? "doubt" : "note";
  const needsAge = wanted.arrival === "new" || wanted.arrival === "in-use";
  return [
    ...(needsAge && release.ageDays === null ? [say.ageUnknown(wanted, weight)] : []),
    ...(release.flaws === null ? [say.flawsUnknown(wanted, weight)] : []),
  ];
}

function isWellKnown({ isPopular }: Facts, { ageDays, releases }: PackageRelease): boolean {
  return isPopular || ((ageDays ?? 0) >= established.days && releases >= established.releases);
}
