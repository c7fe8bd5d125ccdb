import path from "node:path";
import { type Checkout, whileVisiting } from "../checkout/checkout";
import { mergeResults } from "../checkout/commands/merge-results";
import { runOwnCommands } from "../checkout/commands/run-own-commands";
import { scriptsOfCommands } from "../checkout/files/scripts-of-commands";
import { plainSettings } from "../checkout/order-for";
import { askWhenReady } from "../checkout/permissions/ask-when-ready";
import type { GateId } from "../domain/gates/verdict";
import { once } from "../domain/once";
import { type Failure, fail, ok, type Result } from "../domain/problem";
import { type AppSpec, frontPart } from "../domain/projects/app-spec";
import { type CheckCommandName, checkCommandNames } from "../domain/projects/commands";
import { commandsOf } from "../domain/projects/part-commands";
import { commandNeededBy, commandOf } from "../gates/gate";
import { findGate } from "../gates/gates";
import type { Versions } from "../git/folder/read-versions";
import type { Running } from "./judge-in-order";
import type { CheckRequest } from "./request";
import { withFrozenScripts } from "./with-frozen-scripts";

/** All that one check has to work with. `root` is a private folder that goes when the check ends. */
export type CheckUpContext = { request: CheckRequest; versions: Versions; root: string; confined: boolean };

const noSandbox = fail(
  "This computer has no sealed space for your app, so we did not run its code.",
  "Set up the sealed space, then check again.",
  { remedy: "computer", details: "`wheelhouse doctor` says how." },
);

/** The slow half of a subject. Nothing is copied, installed or run until a gate asks. What it opens is added to `opened`. */
export function runInCopies(
  checking: CheckUpContext,
  opened: Checkout[],
  clearToInstall: () => Promise<Result>,
): Running {
  const { request, versions, root, confined } = checking;
  const { only, signal, onInstallService, cache = path.join(root, "cache") } = request;
  const project = { ...plainSettings(request.folder), ...request.project, folder: request.folder };
  const mayRun = confined || request.unconfinedConsent === true;

  const copyOf = async (name: string, commit: string | null, frozen?: AppSpec): Promise<Checkout> => {
    const { openCheckout } = await import("../checkout/open-checkout");
    const checkout = openCheckout(
      { project, root: path.join(root, name), cache, confined, frozen },
      { signal, onInstallService },
    );
    opened.push(checkout);
    const made = await checkout.create({ kind: "apart", commit });
    if (!made.ok) throw new Error(made.problem.cause);
    return checkout;
  };
  const oldCopy = once(async () => versions.old && copyOf("old", versions.old.commit));
  const newCopy = once(async () => copyOf("new", null, await (await oldCopy())?.spec()));

  const install = async (checkout: Checkout): Promise<Result<Checkout>> => {
    if (!commandsOf(await checkout.spec()).install) return ok(checkout);
    const cleared = await clearToInstall();
    const installed = cleared.ok ? await checkout.install() : cleared;
    return installed.ok ? ok(checkout) : installed;
  };
  const installedCopy = once(async () => (mayRun ? install(await newCopy()) : noSandbox));
  const installedOldCopy = once(async () => {
    const copy = await oldCopy();
    return copy && (mayRun ? install(copy) : noSandbox);
  });

  const runBoth: Running["commands"] = async () => {
    const spec = await ((await oldCopy()) ?? (await newCopy())).spec();
    const names = neededBy(only, spec);
    if (names.length === 0) return ok({ before: {}, after: {} });

    const current = await installedCopy();
    if (!current.ok) return current;
    const earlier = await installedOldCopy();
    if (!earlier) return ok({ before: {}, after: mergeResults(await current.value.runCommands(names)) });
    if (!earlier.ok) return aboutOldVersion(earlier);
    const before = (await runOwnCommands(earlier.value, project, names)).results;
    const after = await withFrozenScripts(versions, current.value.folder, scriptsOfCommands(spec), () =>
      current.value.runCommands(names.filter((name) => before[name])),
    );
    return ok({ before, after: mergeResults(after) });
  };
  // With no gate there to report that they could not be run, the others judge by the files alone.
  const isReported = only?.some((id) => commandOf(findGate(id))) ?? true;
  const commands = once(async () => {
    const results = await runBoth();
    return results?.ok || isReported ? results : null;
  });

  const withApp: Running["withApp"] = async (version, use) => {
    const checkout = await (version === "after" ? newCopy() : oldCopy());
    const spec = await checkout?.spec();
    if (!checkout || !spec || !frontPart(spec)) return null;
    const installed = await (version === "after" ? installedCopy() : installedOldCopy());
    if (installed?.ok === false && (project.appSettings.seed || runsCode(spec))) return installed;
    return whileVisiting(checkout, () => use(checkout));
  };
  const askAsOthers: Running["askAsOthers"] = async (routes) =>
    askWhenReady(await newCopy(), routes, async (needsPackages) =>
      needsPackages && confined ? installedCopy() : ok(),
    );
  return { installedCopy, commands, withApp, askAsOthers };
}

/** Plain files are shown without running any of the project's code. */
function runsCode({ parts, services }: AppSpec): boolean {
  return services.length > 0 || parts.some(({ start }) => start && start.kind !== "files");
}

/** The build runs before any other command, which may need what it makes. */
function neededBy(only: GateId[] | undefined, spec: AppSpec): CheckCommandName[] {
  const commands = commandsOf(spec);
  const names = checkCommandNames.filter(
    (name) => commands[name] && (only?.some((id) => commandNeededBy(findGate(id)) === name) ?? true),
  );
  return names.length === 0 ? [] : [...new Set([...names, "build" as const])];
}

function aboutOldVersion({ problem }: Failure): Failure {
  const cause = `We could not set up the old version to compare with. ${problem.cause}`;
  return { ok: false, problem: { ...problem, cause } };
}
