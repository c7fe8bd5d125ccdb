import { existsSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { z } from "zod";
import { normalisedPythonName } from "../../packages/names/valid-names";
import type { FlawsAnswer, KnownFlaw, VersionedPackage, Vetting } from "../../packages/types";
import { say } from "../../packages/wording";
import { withFilesOnDisk } from "../../with-files-on-disk";
import { runScanner } from "../run-scanner";
import type { InstalledScanner } from "../scanner";

const ecosystems = { npm: "npm", pypi: "PyPI" };
const databaseVariable = "OSV_SCANNER_LOCAL_DB_CACHE_DIRECTORY";
const noDatabase = {
  cause: "OSV-Scanner is on this computer, but its list of known flaws is not. So we did not use it.",
  next: "Have OSV-Scanner fetch its list of known flaws.",
  details:
    "In the project's folder, run: osv-scanner scan source --offline-vulnerabilities --download-offline-databases .",
};

const vulnerabilitySchema = z.object({
  id: z.string(),
  summary: z.string().catch(""),
  database_specific: z.object({ severity: z.string() }).catch({ severity: "" }),
  affected: z.unknown(),
});
const packageSchema = z.object({
  package: z.object({ name: z.string(), version: z.string(), ecosystem: z.string() }),
  vulnerabilities: z.array(vulnerabilitySchema).default([]),
  groups: z
    .array(z.object({ ids: z.array(z.string()), aliases: z.array(z.string()).nullish(), max_severity: z.string() }))
    .default([]),
});
const reportSchema = z.object({ results: z.array(z.object({ packages: z.array(packageSchema) })) });

/** Scanners get no network, so it goes by the databases that the user has had it download. */
export async function scan(
  scanner: InstalledScanner,
  vetting: Vetting,
  targets: VersionedPackage[],
): Promise<FlawsAnswer> {
  const cache = process.env[databaseVariable] || userCache();
  const folders = ["osv-scanner", "osv-scalibr"].map((name) => path.join(cache, name)).filter(existsSync);
  const isCovered = ({ ecosystem }: VersionedPackage): boolean =>
    folders.some((folder) => existsSync(path.join(folder, ecosystems[ecosystem], "all.zip")));
  const gaps = targets
    .filter((each) => !isCovered(each))
    .slice(0, 1)
    .map((each) => say.scannerGap(each, "note", noDatabase));
  const covered = targets.filter(isCovered);
  if (!covered[0]) return { flaws: [], gaps };

  const packages = covered.map(({ name, version, ecosystem }) => ({
    package: { name, version, ecosystem: ecosystems[ecosystem] },
  }));
  const list = { path: "osv-scanner.json", text: JSON.stringify({ results: [{ packages }] }) };
  const report = await withFilesOnDisk(vetting, [list], (sandbox) =>
    runScanner(scanner, sandbox, {
      args: [
        "scan",
        "source",
        "--offline",
        "--all-packages",
        "--format",
        "json",
        "--lockfile",
        `osv-scanner:${list.path}`,
      ],
      // With 127 it may still print a report that lists no flaw.
      exitCodes: [0, 1],
      env: { [databaseVariable]: cache },
      readable: folders,
      read: (text) => reportSchema.parse(JSON.parse(text)).results.flatMap((result) => result.packages),
    }),
  );
  if (!report.ok) return { flaws: [], gaps: [say.scannerGap(covered[0], "unchecked", report.problem)] };
  const flaws = targets.map(({ ecosystem, name, version }) => {
    const found = report.value.find(
      ({ package: each }) =>
        each.ecosystem === ecosystems[ecosystem] &&
        each.version === version &&
        (ecosystem === "pypi" ? normalisedPythonName(each.name) : each.name) === name,
    );
    return found ? flawsOf(found) : null;
  });
  return { flaws, gaps };
}

/** A group is one flaw under all its ids. */
function flawsOf({ groups, vulnerabilities }: z.infer<typeof packageSchema>): KnownFlaw[] {
  return groups.map(({ ids, aliases, max_severity: score }) => {
    const records = vulnerabilities.filter(({ id }) => ids.includes(id));
    const ratings = records.flatMap(({ database_specific }) => database_specific.severity || []);
    const isSerious = Number(score) >= 7 || ratings.some((rating) => /HIGH|CRITICAL/i.test(rating));
    const rated = isSerious ? "serious" : score || ratings.length > 0 ? "lesser" : "unrated";
    return {
      id: ids.join(" "),
      aliases: [...ids, ...(aliases ?? [])],
      title: records.find(({ summary }) => summary)?.summary ?? "",
      severity: ids.some((id) => id.startsWith("MAL-")) ? "malicious" : rated,
      fixedIn: [...JSON.stringify(records).matchAll(/"fixed":"([^"]+)"/g)].at(-1)?.[1],
    };
  });
}

function userCache(): string {
  return process.platform === "darwin"
    ? path.join(homedir(), "Library/Caches")
    : process.env.XDG_CACHE_HOME || path.join(homedir(), ".cache");
}
