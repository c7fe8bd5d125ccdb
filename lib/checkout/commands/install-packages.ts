import { fail, ok, type Result } from "../../domain/problem";
import type { Part } from "../../domain/projects/app-spec";
import { fromTop } from "../../domain/projects/part-commands";
import { runInstall } from "../../sandbox/install/run-install";
import type { Sandbox } from "../../sandbox/types";
import { partName } from "../../wording/projects/app-spec";
import { explainFailedInstall } from "./explain-failed-install";
import { excerpt } from "./output/excerpt";
import { withoutLocalPaths } from "./output/without-local-paths";

/** Installs each part in turn. Where there are several, a failure names its part. */
export async function installParts(sandbox: Sandbox, parts: Part[]): Promise<Result> {
  const wanted = parts.filter(({ commands }) => commands.install?.trim());
  for (const part of wanted) {
    const installed = await installPackages(sandbox, fromTop(part, part.commands.install ?? ""));
    if (installed.ok) continue;
    const { problem } = installed;
    return wanted.length > 1
      ? { ok: false, problem: { ...problem, cause: `We could not set up ${partName(part)}. ${problem.cause}` } }
      : installed;
  }
  return ok();
}

/** Runs an install command under the install profile. */
export async function installPackages(sandbox: Sandbox, command: string): Promise<Result> {
  const run = await runInstall(sandbox, command);
  if (run.exitCode === 0) return ok();
  const { cause, next } = explainFailedInstall(run);
  const refused = run.refusedHosts?.length ? `Not allowed during an install: ${run.refusedHosts.join(", ")}` : "";
  const details = [`$ ${command}`, excerpt(withoutLocalPaths(sandbox)(run.output)), refused].filter(Boolean);
  return fail(cause, next, { details: details.join("\n"), remedy: "project-settings" });
}
