import { findScanner } from "../scanners/find-scanner";
import { scanners } from "../scanners/scanners";
import type { RegistryConnection } from "./registries/connection";
import type { Concern, FlawsAnswer, PackageArchive, VersionedPackage, Vetting } from "./types";

/** What an outside scanner of packages is given to work with. */
export type PackageScanContext = Vetting & { connection: RegistryConnection };

/** One answer from each installed scanner that knows of flaws. */
export async function scanVersions(packages: VersionedPackage[], context: PackageScanContext): Promise<FlawsAnswer[]> {
  const answers: FlawsAnswer[] = [];
  for (const scanner of scanners.filter((each) => each.reads === "package-versions")) {
    const installed = packages.length > 0 && (await findScanner(scanner));
    if (installed) answers.push(await (await scanner.load()).scan(installed, context, packages));
  }
  return answers;
}

export async function scanArchives(archives: PackageArchive[], context: PackageScanContext): Promise<Concern[]> {
  const concerns: Concern[] = [];
  for (const scanner of scanners.filter((each) => each.reads === "package-archives")) {
    const installed = archives.length > 0 && (await findScanner(scanner));
    if (installed) concerns.push(...(await (await scanner.load()).scan(installed, context, archives)));
  }
  return concerns;
}
