import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { runSteps } from "../../lib/browser/steps/run-steps";
import type { Stage } from "../../lib/browser/visit";
import { withStage } from "../../lib/checkout/app/open-app";
import { hasNoPages } from "../../lib/checkout/app/problems";
import { findLaunch } from "../../lib/checkout/stacks/find-launch";
import { printable } from "../../lib/cli/check-printable";
import { print } from "../../lib/cli/output";
import { readChange } from "../../lib/evidence/code/change";
import { visualGate } from "../../lib/gates/visual/gate";
import { runInCopies } from "../../lib/loop/check-up/run-in-copies";
import type { AppSettings } from "../../lib/model/app-settings";
import { noGateSettings } from "../../lib/model/gate-settings";
import { ok, type Result } from "../../lib/model/problem";
import { readVersions } from "../../lib/workspace/folder/read-versions";

type Trial = {
  folder: string;
  root: string;
  checks: string[][];
  appSettings: AppSettings;
  pictures?: string;
  signal: AbortSignal;
};

/** Prints each outcome with its time. True when every check was green and the gate let the app by. */
export async function tryApp(trial: Trial): Promise<Result<boolean>> {
  const { folder, root, appSettings, signal } = trial;
  const launch = await findLaunch(folder, appSettings);
  if (!launch) return hasNoPages();
  print(`Found: ${launch.kind}${launch.command ? ` (${printable(launch.command)})` : ""}`);
  const request = { folder, settings: noGateSettings, appSettings, signal };
  const versions = await readVersions(request, root);
  if (!versions.ok) return versions;
  const running = runInCopies({ request, versions: versions.value, root, confined: true }, async () => ok());
  const copy = await timed("Copy and install", running.installedCopy);
  if (!copy.ok) return copy;

  const stepped = await withStage(copy.value, appSettings, (stage) => runChecks(stage, trial));
  if (!stepped.ok) return stepped;

  const change = await readChange(null, versions.value.now);
  const { pages: criteriaPages, allGreen } = stepped.value;
  const subject = { ...running, change, settings: noGateSettings, confined: true, signal, criteriaPages };
  const { status, headline, findings } = await timed("Visual gate", () =>
    visualGate.examine({ ...subject, account: appSettings.account }),
  );
  const lines = findings.map((finding) => `${finding.rule}: ${finding.headline}\n${finding.detail}`.trim());
  printBelow([`${status}: ${headline}`, ...lines].join("\n"));
  return ok(allGreen && (status === "pass" || status === "warn"));
}

async function runChecks(stage: Stage, trial: Trial): Promise<Result<{ pages: string[]; allGreen: boolean }>> {
  const started = await timed("Start", () => stage.visit(async () => {}));
  if (!started.ok) return started;
  const pages = new Set<string>();
  let allGreen = true;
  for (const [index, lines] of trial.checks.entries()) {
    const run = await timed(`Check ${index + 1}`, () =>
      stage.visit((visit) => runSteps(visit, lines, { account: trial.appSettings.account })),
    );
    if (!run.ok) return run;
    const { outcome, excerpt, picture } = run.value;
    printBelow(`${outcome}: ${excerpt}`);
    allGreen &&= outcome === "green";
    for (const page of run.value.pages ?? []) pages.add(page);
    if (trial.pictures && picture) {
      await mkdir(trial.pictures, { recursive: true });
      const name = `check-${index + 1}.${picture.mediaType.replace("image/", "")}`;
      await writeFile(path.join(trial.pictures, name), picture.bytes);
    }
  }
  return ok({ pages: [...pages], allGreen });
}

async function timed<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
  const began = performance.now();
  const value = await work();
  print(`${name}: ${((performance.now() - began) / 1000).toFixed(1)} s`);
  return value;
}

function printBelow(text: string): void {
  print(printable(text).replace(/^/gm, "    "));
}
