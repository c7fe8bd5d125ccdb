import { writeFile } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { fail, type Result } from "../../../domain/problem";
import { findScanner, type Scanner } from "../../scanners/run/find-scanner";
import { runScanner } from "../../scanners/run/run-scanner";
import { withFilesOnDisk } from "../../with-files-on-disk";
import { download } from "../registries/archive";
import { type RegistryConnection, reasonOf } from "../registries/connection";
import type { Concern, PackageRelease, Vetting, WantedPackage } from "../types";
import { say } from "../wording";

type Target = { wanted: WantedPackage; release: PackageRelease };

const mostScans = 10;
const reportSchema = z.object({
  errors: z.record(z.string(), z.unknown()),
  risk_score: z.object({ label: z.string() }),
  risks: z.array(z.object({ threat_rule: z.string(), threat_location: z.string().nullish() })),
});

/** We download each archive and GuardDog reads it with no network, so only its rules on code apply. */
export async function scanWithGuardDog(
  targets: Target[],
  connection: RegistryConnection,
  vetting: Vetting,
): Promise<Concern[]> {
  const scanner = targets.length > 0 ? await findScanner("guarddog") : null;
  if (!scanner) return [];
  const concerns = targets.slice(mostScans).map(({ wanted }) => say.tooMany(wanted, "note"));
  for (const target of targets.slice(0, mostScans)) {
    const { wanted, release } = target;
    const alarms = await scan(scanner, target, connection, vetting);
    if (!alarms.ok) return [...concerns, say.scannerGap(wanted, "unchecked", alarms.problem)];
    if (alarms.value.length > 0)
      concerns.push(
        say.scannerAlarm(wanted, `${wanted.name} ${release.version}: ${alarms.value.slice(0, 8).join(", ")}`),
      );
  }
  return concerns;
}

async function scan(
  scanner: Scanner,
  { wanted, release }: Target,
  connection: RegistryConnection,
  vetting: Vetting,
): Promise<Result<string[]>> {
  const url = release.archive ?? "";
  const bytes = await download(connection, wanted.ecosystem, url).catch(reasonOf);
  if (typeof bytes === "string")
    return fail(
      "We could not fetch an outside part for GuardDog to read.",
      "Check that this computer is online, then try again.",
      {
        details: `${wanted.name}: ${bytes}`,
      },
    );
  const file = /\.(whl|zip)$/.test(new URL(url).pathname) ? "./package.zip" : "./package.tar.gz";
  return withFilesOnDisk(vetting, [], async (sandbox) => {
    await writeFile(path.join(sandbox.folder, file), bytes);
    // Ours confines it already, and its own needs a kernel feature that some computers lack.
    const args = [
      wanted.ecosystem,
      "scan",
      file,
      "--output-format",
      "json",
      ...(vetting.confined ? ["--no-sandbox"] : []),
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
