export type Ecosystem = "npm" | "pypi";

export type ManifestLine = { file: string | null; line: number | null };

/** A package that a project asks for. */
export type WantedPackage = ManifestLine & {
  ecosystem: Ecosystem;
  /** As its registry knows it: an alias is followed, and a Python name is normalised. */
  name: string;
  /** A range, tag or version. Empty for the newest. */
  range: string;
  /** A git address, URL or archive that it comes from, in place of a registry. */
  address?: string;
  /** `in-use` is a check-up's, and a `bump` is another version of a package that was there. */
  arrival: "new" | "in-use" | "bump" | "transitive";
  earlierRange?: string;
  /** The project names a registry of its own, which may hold what the user's does not. */
  hasOwnRegistry?: boolean;
  /** What a lockfile says, where it says. */
  hasScript?: boolean;
};

export type Advisory = {
  id: string;
  title: string;
  /** PyPI rates none of its flaws. */
  severity: "malicious" | "serious" | "lesser" | "unrated";
  fixedIn?: string;
};

export type InstallScript = {
  hook: string;
  text: string;
  /** What in it looks hostile. */
  sign: string | null;
  /** `plain` is a well-known harmless form, or a file that we read. `sudden` came with a release of the last 30 days. */
  history: "plain" | "as-before" | "sudden" | "unfamiliar";
};

/** The release that an install would take. */
export type PackageRelease = {
  version: string;
  /** Since the package's first release. Null when the registry gives no dates. */
  ageDays: number | null;
  releases: number;
  withdrawn: "taken-down" | "yanked" | null;
  scripts: InstallScript[];
  /** Null when no list of flaws could be had. */
  flaws: Advisory[] | null;
  archive: string | null;
};

export type Lookup =
  | { answer: "found"; release: PackageRelease }
  | { answer: "no-package" }
  | { answer: "no-version"; newest: string }
  | { answer: "none"; detail: string };

/** `unchecked` stops the work as a `refusal` does; a `doubt` is the owner's to decide; a `note` stops nothing. */
export type Concern = ManifestLine & {
  kind: string;
  weight: "refusal" | "unchecked" | "doubt" | "note";
  ecosystem: Ecosystem;
  name: string;
  /** The owner's yes is tied to this sentence, so it names the package and holds nothing that drifts, such as an age. */
  headline: string;
  detail: string;
  fix: string;
};

/** `patienceMs` is how long a registry may stay silent. */
export type Vetting = { confined: boolean; signal?: AbortSignal; patienceMs?: number };

export type VersionedPackage = WantedPackage & { version: string };
export type PackageArchive = { wanted: WantedPackage; release: PackageRelease };
export type KnownFlaw = Advisory & { aliases: string[] };

/** From an outside scanner. `flaws` are in the order asked, with null for a package that it could not speak for. */
export type FlawsAnswer = { flaws: (KnownFlaw[] | null)[]; gaps: Concern[] };

export const youngestDays = 30;
