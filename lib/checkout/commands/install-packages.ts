import type { Part } from "../../model/app-spec";
import { fromTop } from "../../model/part-commands";
import { fail, ok, type Result } from "../../model/problem";
import { runInstall } from "../../sandbox/run-install";
import type { Enclosure } from "../../sandbox/types";
import { partName } from "../../words/app-spec";
import { excerpt } from "./excerpt";
import { explainFailedInstall } from "./explain-failed-install";
import { withoutLocalPaths } from "./without-local-paths";

/** Installs each part in turn. Where there are several, a failure names its part. */
export async function installParts(enclosure: Enclosure, parts: Part[]): Promise<Result> {
  const wanted = parts.filter(({ commands }) => commands.install?.trim());
  for (const part of wanted) {
    const installed = await installPackages(enclosure, fromTop(part, part.commands.install ?? ""));
    if (installed.ok) continue;
    const { problem } = installed;
    return wanted.length > 1
      ? { ok: false, problem: { ...problem, cause: `We could not set up ${partName(part)}. ${problem.cause}` } }
      : installed;
  }
  return ok();
}

/** Runs an install command under the install profile. */
export async function installPackages(enclosure: Enclosure, command: string): Promise<Result> {
  const run = await runInstall(enclosure, command);
  if (run.exitCode === 0) return ok();
  const { cause, next } = explainFailedInstall(run);
  const refused = run.refusedHosts?.length ? `Not allowed during an install: ${run.refusedHosts.join(", ")}` : "";
  const details = [`$ ${command}`, excerpt(withoutLocalPaths(enclosure)(run.output)), refused].filter(Boolean);
  return fail(cause, next, { details: details.join("\n"), remedy: "project-settings" });
}
