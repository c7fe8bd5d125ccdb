import path from "node:path";
import { readChange } from "../../analysis/code/change";
import type { Checkout } from "../../checkout/checkout";
import { withThrowAwayFolder } from "../../checkout/with-throw-away-folder";
import { noGateSettings } from "../../domain/gates/gate-settings";
import { type Failure, fail, ok, type Result } from "../../domain/problem";
import { type AppSpec, frontPart } from "../../domain/projects/app-spec";
import type { CommandResult } from "../../domain/projects/command-result";
import { commandsOf } from "../../domain/projects/part-commands";
import { readVersions } from "../../git/folder/read-versions";
import { clearToInstall } from "../clear-to-install";
import { judgeInOrder, nothingInstalled } from "../judge-in-order";

export type Readying = {
  /** The owner's folder, and its saved version. With no commit, its files as they stand. */
  folder: string;
  commit: string | null;
  /** A goal's work is past the gates, and the owner may have allowed a package that they objected to. */
  isVetted?: boolean;
  signal?: AbortSignal;
  onPhase?: (phase: "install" | "build") => unknown;
};

/**
 * Lays a version out, installs it, and builds it where its pages may need that. A server may well start though the build
 * fails, so that failure is given back, to be told if it does not.
 */
export async function getReady(
  checkout: Checkout,
  readying: Readying,
): Promise<Result<{ failedBuild: Failure | null }>> {
  const made = await checkout.create({ kind: "apart", commit: readying.commit });
  if (!made.ok) return made;
  const spec = await checkout.spec();
  const { install, build } = commandsOf(spec);
  // A build may be what makes the pages, and a package what makes the tables.
  if (!build && !frontPart(spec) && spec.services.length === 0) return ok({ failedBuild: null });

  if (install) {
    await readying.onPhase?.("install");
    const cleared = readying.isVetted ? ok() : await vetPackages(readying, checkout.confined);
    const installed = cleared.ok ? await checkout.install() : cleared;
    if (!installed.ok) return installed;
  }
  if (!build || buildsItself(spec)) return ok({ failedBuild: null });
  await readying.onPhase?.("build");
  const failed = (await checkout.runCommands(["build"])).find(({ result }) => result.outcome !== "passed");
  const failedBuild = failed ? couldNotBuild(failed.result) : null;
  return failedBuild && frontPart(spec)?.start?.kind !== "server" ? failedBuild : ok({ failedBuild });
}

export function couldNotBuild({ outcome, command, excerpt }: CommandResult): Failure {
  return fail(
    outcome === "timed-out" ? "It took too long to put your app together." : "We could not put your app together.",
    "Ask the builder to fix it, or check the commands in the project’s settings.",
    { remedy: "project-settings", details: `$ ${command}\n${excerpt}` },
  );
}

/** A development server builds each page itself, and shows any fault there. */
function buildsItself(spec: AppSpec): boolean {
  return frontPart(spec)?.start?.kind === "dev-server";
}

/** As a check-up does. */
export function vetPackages({ folder, commit, signal }: Readying, confined: boolean): Promise<Result> {
  return withThrowAwayFolder(async (root) => {
    const versions = await readVersions({ folder, base: commit ?? undefined, signal }, path.join(root, "reading"));
    if (!versions.ok) return versions;
    const change = await readChange(null, versions.value.old ?? versions.value.now);
    const [packages] = await judgeInOrder(
      { change, settings: noGateSettings, confined, signal },
      { only: ["packages"] },
      () => nothingInstalled,
    );
    return clearToInstall(packages, true);
  });
}
