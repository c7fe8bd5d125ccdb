import { hasNoPages } from "../../checkout/app/problems";
import { excerpt } from "../../checkout/commands/excerpt";
import { installPackages } from "../../checkout/commands/install-packages";
import { withoutLocalPaths } from "../../checkout/commands/without-local-paths";
import { findLaunch } from "../../checkout/stacks/find-launch";
import { readChange } from "../../evidence/code/change";
import { runGates } from "../../gates/run-gates";
import { clearToInstall } from "../../loop/check-up/clear-to-install";
import { type Bench, makeCopy } from "../../loop/check-up/make-copy";
import { readVersions } from "../../loop/check-up/read-versions";
import type { AppSettings } from "../../model/app-settings";
import type { Preview, PreviewPhase } from "../../model/preview";
import { fail, ok, type Result } from "../../model/problem";
import { isPractice, type Project } from "../../model/project";
import { probeSandbox } from "../../sandbox/probe-sandbox";
import { runConfined } from "../../sandbox/run-confined";
import type { Enclosure } from "../../sandbox/types";
import { listGoals } from "../../store/goals";
import { inHome } from "../../store/paths";
import type { Version } from "../../workspace/version";

type Order = {
  preview: Preview;
  project: Project;
  /** An empty folder, which the caller removes. */
  root: string;
  signal: AbortSignal;
  onPhase: (phase: PreviewPhase) => Promise<unknown>;
};

/** A copy of one saved version, installed and built. Of the owner's other files, it has only those that they share. */
export async function prepareCopy({ preview, project, root, signal, onPhase }: Order): Promise<Result<Enclosure>> {
  const { folder, commands, allowedHosts, sharedFiles, gateSettings: settings, appSettings } = project;
  const confined = await mayRun(project);
  if (!confined.ok) return confined;
  const request = { folder, base: preview.commit, settings, commands, allowedHosts, sharedFiles, signal };
  const versions = await readVersions(request, root);
  if (!versions.ok) return versions;
  const bench = { request, versions: versions.value, root, confined: confined.value };
  const version = versions.value.old;
  if (!version) throw new Error(`No version was read for ${preview.commit}`);
  const copy = await makeCopy(bench, "old", version);
  const enclosure = { ...copy.enclosure, cache: inHome("cache", project.id) };
  const { install, build } = copy.commands;
  // A build may be what makes the pages.
  if (!build && !(await findLaunch(enclosure.folder, appSettings))) return hasNoPages();

  if (install) {
    await onPhase("install");
    // A goal's work is past the gates, and the owner may have allowed a package that they objected to.
    const cleared = preview.goalId ? ok() : await vetPackages(bench, version);
    const installed = cleared.ok ? await installPackages(enclosure, install) : cleared;
    if (!installed.ok) return installed;
  }
  if (!build) return ok(enclosure);
  await onPhase("build");
  return buildCopy(enclosure, build, appSettings);
}

/** Gives whether there is a sandbox. With none, only the practice script's own code runs without the owner's consent. */
async function mayRun(project: Project): Promise<Result<boolean>> {
  const { present, sentence, fix, details } = await probeSandbox();
  if (present || project.unconfinedConsent) return ok(present);
  const started = (await listGoals({ projectId: project.id })).filter(({ workspace }) => workspace);
  if (isPractice(project) && started.every(({ builder }) => builder.kind === "practice")) return ok(false);
  return fail(sentence, fix?.sentence ?? "See what this computer needs in Settings.", {
    remedy: "computer",
    details: [fix?.command, details].filter(Boolean).join("\n"),
  });
}

/** As a check-up does. */
async function vetPackages(bench: Bench, version: Version): Promise<Result> {
  const { settings, signal } = bench.request;
  const [packages] = await runGates(
    {
      change: await readChange(null, version),
      settings,
      confined: bench.confined,
      signal,
      installedCopy: async () => fail("The packages are not installed yet.", "Check them first."),
      commands: async () => null,
    },
    { only: ["packages"] },
  );
  return clearToInstall(packages, true);
}

async function buildCopy(enclosure: Enclosure, command: string, settings: AppSettings): Promise<Result<Enclosure>> {
  // A build bakes some settings into the pages. They are set inside the sandbox, not for the program that makes it.
  const variables = Object.entries(settings.variables).map(([name, value]) => `${name}=${value}`);
  const run = await runConfined(enclosure, ["env", ...variables, "sh", "-c", command]);
  const launch = await findLaunch(enclosure.folder, settings);
  // A development server builds each page itself, and shows any fault there.
  if (run.exitCode === 0 || ["vite", "next", "bundler"].includes(launch?.kind ?? "")) return ok(enclosure);
  return fail(
    run.ending === "timed-out" ? "It took too long to put your app together." : "We could not put your app together.",
    "Ask the builder to fix it, or check the commands in the project’s settings.",
    { remedy: "project-settings", details: `$ ${command}\n${excerpt(withoutLocalPaths(enclosure)(run.output))}` },
  );
}
