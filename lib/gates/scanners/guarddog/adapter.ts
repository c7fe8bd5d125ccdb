import { writeFile } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { fail, type Result } from "../../../domain/problem";
import { download } from "../../packages/registries/archive";
import { reasonOf } from "../../packages/registries/connection";
import type { PackageScanContext } from "../../packages/run-scanners";
import type { Concern, PackageArchive } from "../../packages/types";
import { say } from "../../packages/wording";
import { withFilesOnDisk } from "../../with-files-on-disk";
import { runScanner } from "../run-scanner";
import type { InstalledScanner } from "../scanner";

const mostScans = 10;
const reportSchema = z.object({
  errors: z.record(z.string(), z.unknown()),
  risk_score: z.object({ label: z.string() }),
  risks: z.array(z.object({ threat_rule: z.string(), threat_location: z.string().nullish() })),
});

/** We download each archive and GuardDog reads it with no network, so only its rules on code apply. */
export async function scan(
  scanner: InstalledScanner,
  context: PackageScanContext,
  targets: PackageArchive[],
): Promise<Concern[]> {
  const concerns = targets.slice(mostScans).map(({ wanted }) => say.tooMany(wanted, "note"));
  for (const target of targets.slice(0, mostScans)) {
    const { wanted, release } = target;
    const alarms = await scanArchive(scanner, context, target);
    if (!alarms.ok) return [...concerns, say.scannerGap(wanted, "unchecked", alarms.problem)];
    if (alarms.value.length > 0)
      concerns.push(
        say.scannerAlarm(wanted, `${wanted.name} ${release.version}: ${alarms.value.slice(0, 8).join(", ")}`),
      );
  }
  return concerns;
}

async function scanArchive(
  scanner: InstalledScanner,
  context: PackageScanContext,
  { wanted, release }: PackageArchive,
): Promise<Result<string[]>> {
  const url = release.archive ?? "";
  const bytes = await download(context.connection, wanted.ecosystem, url).catch(reasonOf);
  if (typeof bytes === "string")
    return fail(
      "We could not fetch an outside part for GuardDog to read.",
      "Check that this computer is online, then try again.",
      {
        details: `${wanted.name}: ${bytes}`,
      },
    );
  const file = /\.(whl|zip)$/.test(new URL(url).pathname) ? "./package.zip" : "./package.tar.gz";
  return withFilesOnDisk(context, [], async (sandbox) => {
    await writeFile(path.join(sandbox.folder, file), bytes);
    // Ours confines it already, and its own needs a kernel feature that some computers lack.
    const args = [
      wanted.ecosystem,
      "scan",
      file,
      "--output-format",
      "json",
      ...(context.confined ? ["--no-sandbox"] : []),
    ];
    return runScanner(scanner, sandbox, { args, exitCodes: [0], read: alarmsIn });
  });
}

/** Nearly every package has some capability that it lists, so its own rating decides. */
function alarmsIn(text: string): string[] {
  const { errors, risk_score, risks } = reportSchema.parse(JSON.parse(text));
  if (Object.keys(errors).length > 0) throw new Error("Some rules did not run");
  if (!/high|suspicious/.test(risk_score.label)) return [];
  return [risk_score.label, ...new Set(risks.map((risk) => `${risk.threat_rule} in ${risk.threat_location}`))];
}
