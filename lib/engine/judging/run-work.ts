import { mergeResults } from "../../checkout/commands/merge-results";
import { changedScripts, freezeScripts } from "../../checkout/files/frozen-scripts";
import { type CheckRun, type Criterion, filesOf } from "../../domain/goals/criterion";
import type { Goal } from "../../domain/goals/goal";
import type { ChangedFile } from "../../domain/goals/proposal";
import type { RetiredTest } from "../../domain/goals/task";
import type { CommandResult, CommandResults } from "../../domain/projects/command-result";
import { type CheckCommandName, checkCommandNames } from "../../domain/projects/commands";
import { findSyntaxErrors, hasParser } from "../../gates/proof/find-syntax-errors";
import type { ProofEvidence } from "../../gates/work";
import type { GoalCheckout } from "../goal-checkout";
import { steadyTests } from "../proof/flakes/steady-tests";
import type { PromiseRun } from "../proof/promises";
import { runDue } from "../proof/run-due";
import { required, workspaceOf } from "../step";
import { removedTests, withoutRedChecks, withoutTests } from "./comparable-tests";
import { commandScripts } from "./judging-scripts";
import { appChanges } from "./read-work";

export type WorkScope = {
  from: string;
  to: string;
  due: Criterion[];
  mayBeUnchanged?: boolean;
  /** Commands that wait for the final check. */
  skipped?: CheckCommandName[];
  /** The implementer says openly that it removed tests, so that the owner decides and not the gate. */
  retiresTests?: boolean;
  /** The ids of promises that it says the goal must end, likewise. */
  endsPromises?: string[];
  /** For the final check: the project's scripts run as they will land, which the owner has approved by then. */
  asItLands?: boolean;
};

export type Ran = {
  before: CommandResults;
  after: CommandResults;
  proof: ProofEvidence;
  checks: { criterion: number; run: CheckRun }[];
  promises: PromiseRun[];
  retired: RetiredTest[];
};

/** Runs the project's commands, the due checks and the promises on the checkout, which holds `to`. It leaves the checkout untidy. */
export async function runWork(checkout: GoalCheckout, goal: Goal, scope: WorkScope): Promise<Ran> {
  const { from, to, skipped = [], mayBeUnchanged = false } = scope;
  const changed = await appChanges(checkout.history, goal, from, to);
  const syntax = await parseChanged(checkout, changed, scope);

  const before = { ...(goal.lastKept ?? required(goal.baseline, "baseline")) };
  const freeze = async (): Promise<void> => {
    if (!scope.asItLands) await freezeScripts(checkout, commandScripts(goal, to));
  };
  await freeze();
  const after = mergeResults(await checkout.runCommands(checkCommandNames.filter((name) => !skipped.includes(name))));
  // A test can rewrite the app, so each further run starts from the work itself.
  const putBack = (): Promise<void> => checkout.restoreTracked(to).then(freeze);
  if (after.test)
    after.test = await steadyTests({ checkout, goal, ...scope }, { before: before.test, first: after.test, putBack });
  if (after.test && !scope.asItLands) after.test = await asScriptsWillRun(checkout, goal, to, after.test);
  const { runs, promises } = await runDue(checkout, goal, scope);

  const retired =
    scope.retiresTests && after.test
      ? removedTests(before.test, after.test, changed).map(({ id, name }) => ({ id, name }))
      : [];
  const retiredIds = [...retired, ...goal.tasks.flatMap(({ retiredTests }) => retiredTests)].map(({ id }) => id);
  if (before.test) before.test = withoutTests(before.test, retiredIds);
  const redFiles = runs
    .filter(({ now }) => now.outcome === "red")
    .flatMap(({ check }) => filesOf(check).map(({ path }) => path));
  if (after.test) after.test = withoutRedChecks(after.test, before.test, redFiles);

  return {
    before,
    after,
    proof: { changedFiles: changed, mayBeUnchanged, syntax, dueChecks: runs, promises },
    checks: runs.map(({ number, now }) => ({ criterion: number, run: now })),
    promises: promises.map(({ id, now, followed }) => ({ id, run: now, followed })),
    retired,
  };
}

/** The goal's criteria, with these runs as their latest. */
export function withRuns({ criteria }: Goal, checks: Ran["checks"]): Criterion[] {
  return criteria.map((each) => ({
    ...each,
    after: checks.find(({ criterion }) => criterion === each.number)?.run ?? each.after,
  }));
}

/** The old scripts judge the work. Where it changes them, a passing test that the new ones would not run counts as lost. */
async function asScriptsWillRun(
  checkout: GoalCheckout,
  goal: Goal,
  version: string,
  frozen: CommandResult,
): Promise<CommandResult> {
  const { history } = checkout;
  const { head, spec } = workspaceOf(goal);
  const lines = spec.parts.flatMap(({ commands }) => commands.test ?? []);
  const scripts = commandScripts(goal, version).scripts.map(({ manifest }) => ({ manifest, lines }));
  const changed = frozen.tests ? await changedScripts(history, { base: head, version, scripts }) : [];
  if (!frozen.tests || changed.length === 0) return frozen;
  for (const manifest of changed) await checkout.files.write(manifest, await history.readAt(version, manifest));
  const { test } = mergeResults(await checkout.runCommands(["test"]));
  const stillRun = new Set(test?.tests?.map(({ id }) => id));
  return { ...frozen, tests: frozen.tests.filter(({ id, status }) => status !== "passed" || stillRun.has(id)) };
}

async function parseChanged(
  checkout: GoalCheckout,
  changed: ChangedFile[],
  { from, to }: WorkScope,
): Promise<ProofEvidence["syntax"]> {
  const { history } = checkout;
  const sources = [];
  for (const { path } of changed.filter(({ change, path }) => change !== "removed" && hasParser(path))) {
    sources.push({
      path,
      before: await history.readAt(from, path),
      after: (await history.readAt(to, path)) ?? "",
    });
  }
  return findSyntaxErrors(checkout, sources);
}
