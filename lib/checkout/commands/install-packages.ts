import { fail, ok, type Result } from "../../model/problem";
import { runInstall } from "../../sandbox/run-install";
import type { Enclosure } from "../../sandbox/types";
import { excerpt } from "./excerpt";
import { explainFailedInstall } from "./explain-failed-install";
import { withoutLocalPaths } from "./without-local-paths";

/** Installs the project's packages under the install profile. */
export async function installPackages(enclosure: Enclosure, command: string): Promise<Result> {
  const run = await runInstall(enclosure, command);
  if (run.exitCode === 0) return ok();
  const { cause, next } = explainFailedInstall(run);
  const refused = run.refusedHosts?.length ? `Not allowed during an install: ${run.refusedHosts.join(", ")}` : "";
  const details = [`$ ${command}`, excerpt(withoutLocalPaths(enclosure)(run.output)), refused].filter(Boolean);
  return fail(cause, next, { details: details.join("\n"), remedy: "project-settings" });
}
