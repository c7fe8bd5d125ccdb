import { withStage } from "../../checkout/app/with-stage";
import { installPackages } from "../../checkout/commands/install-packages";
import { runProjectCommands } from "../../checkout/commands/run-project-commands";
import { findLaunch } from "../../checkout/stacks/find-launch";
import { noAppSettings } from "../../model/app-settings";
import { type CheckCommandName, checkCommandNames, noCommands, type ProjectCommands } from "../../model/commands";
import { once } from "../../model/once";
import { type Failure, fail, ok, type Result } from "../../model/problem";
import type { GateId } from "../../model/verdict";
import type { Enclosure } from "../../sandbox/types";
import type { Running } from "./judge-in-order";
import { type Bench, type Copy, makeCopy } from "./make-copy";
import { withFrozenScripts } from "./with-frozen-scripts";

const commandOf: Partial<Record<GateId, CheckCommandName>> = {
  tests: "test",
  "test-integrity": "test",
  typecheck: "typecheck",
  lint: "lint",
  build: "build",
};

const noSandbox = fail(
  "This computer has no sealed space for your app, so we did not run its code.",
  "Set up the sealed space, then check again.",
  { remedy: "computer", details: "`wheelhouse doctor` says how." },
);

/** The slow half of a subject. Nothing is copied, installed or run until a gate asks, and then only once. */
export function runInCopies(bench: Bench, clearToInstall: () => Promise<Result>): Running {
  const { old, now } = bench.versions;
  const { only, unconfinedConsent, appSettings = noAppSettings } = bench.request;
  const mayRun = bench.confined || unconfinedConsent === true;
  const newCopy = once(() => makeCopy(bench, "new", now));
  const oldCopy = once(async () => old && makeCopy(bench, "old", old));

  const install = async ({ enclosure, commands }: Copy): Promise<Result<Enclosure>> => {
    if (!commands.install?.trim()) return ok(enclosure);
    const cleared = await clearToInstall();
    const installed = cleared.ok ? await installPackages(enclosure, commands.install) : cleared;
    return installed.ok ? ok(enclosure) : installed;
  };
  const installedCopy = once(async () => (mayRun ? install(await newCopy()) : noSandbox));
  const installedOldCopy = once(async () => {
    const copy = await oldCopy();
    return copy && (mayRun ? install(copy) : noSandbox);
  });

  const runBoth: Running["commands"] = async () => {
    const commands = neededBy(only, ((await oldCopy()) ?? (await newCopy())).commands);
    const lines = checkCommandNames.flatMap((name) => commands[name] ?? []);
    if (lines.length === 0) return ok({ before: {}, after: {} });

    const current = await installedCopy();
    if (!current.ok) return current;
    const earlier = await installedOldCopy();
    if (earlier && !earlier.ok) return aboutOldVersion(earlier);
    const before = earlier ? await runProjectCommands(earlier.value, commands) : {};
    const after = await withFrozenScripts(bench, { folder: current.value.folder, lines }, () =>
      runProjectCommands(current.value, commands),
    );
    return ok({ before, after });
  };
  // With no gate there to report that they could not be run, the others judge by the files alone.
  const isReported = only?.some((id) => id !== "test-integrity" && commandOf[id]) ?? true;
  const commands = once(async () => {
    const results = await runBoth();
    return results?.ok || isReported ? results : null;
  });

  const onStage: Running["onStage"] = async (version, use) => {
    const copy = await (version === "after" ? newCopy() : oldCopy());
    const launch = copy && (await findLaunch(copy.enclosure.folder, appSettings));
    if (!copy || !launch) return null;
    const installed = await (version === "after" ? installedCopy() : installedOldCopy());
    // Plain files are shown without running any of the project's code.
    const runsNothing = launch.kind === "static" && !appSettings.seed;
    if (installed?.ok === false && !runsNothing) return installed;
    return ok(await withStage(copy.enclosure, appSettings, use));
  };
  return { installedCopy, commands, onStage };
}

/** The build runs before any other command, which may need what it makes. */
function neededBy(only: GateId[] | undefined, commands: ProjectCommands): ProjectCommands {
  const names = checkCommandNames.filter(
    (name) => commands[name]?.trim() && (only?.some((id) => commandOf[id] === name) ?? true),
  );
  if (names.length === 0) return noCommands;
  return { ...noCommands, build: commands.build, ...Object.fromEntries(names.map((name) => [name, commands[name]])) };
}

function aboutOldVersion({ problem }: Failure): Failure {
  const cause = `We could not set up the old version to compare with. ${problem.cause}`;
  return { ok: false, problem: { ...problem, cause } };
}
