import { findSyntaxErrors } from "../evidence/find-syntax-errors";
import { runProjectCommands } from "../evidence/run-project-commands";
import type { ProofEvidence } from "../gates/work";
import type { CommandResult, CommandResults } from "../model/command-result";
import { type CheckCommandName, noCommands } from "../model/commands";
import { type CheckRun, type Criterion, filesOf } from "../model/criterion";
import { isTestFile } from "../model/file-kinds";
import type { Goal } from "../model/goal";
import { type ChangedFile, onlyAddsLines } from "../model/proposal";
import type { RetiredTest } from "../model/task";
import { changedFiles } from "../workspace/changes";
import { changesScripts, freezeScripts } from "../workspace/frozen-scripts";
import { readFileAt } from "../workspace/git";
import { placeFile } from "../workspace/inside";
import { runStoredCheck } from "./check-files";
import { removedTests, withoutRedChecks, withoutTests } from "./comparable-tests";
import type { Desk } from "./desk";
import { checkScripts, commandScripts } from "./judging-scripts";
import { appChanges } from "./read-work";
import { required, workspaceOf } from "./step";

export type Scope = {
  from: string;
  to: string;
  due: Criterion[];
  mayBeUnchanged?: boolean;
  /** Commands that wait for the final check. */
  skipped?: CheckCommandName[];
  /** The implementer says openly that it removed tests, so that the owner decides and not the gate. */
  retiresTests?: boolean;
  /** For the final check: the project's scripts run as they will land, which the owner has approved by then. */
  asItLands?: boolean;
};

export type Ran = {
  before: CommandResults;
  after: CommandResults;
  proof: ProofEvidence;
  checks: { criterion: number; run: CheckRun }[];
  retired: RetiredTest[];
};

/** Runs the project's commands and the due checks on the desk, which holds `to`. It leaves the desk untidy. */
export async function runWork(desk: Desk, goal: Goal, scope: Scope): Promise<Ran> {
  const { from, to, due, skipped = [], mayBeUnchanged = false } = scope;
  const changed = await appChanges(desk.copy.folder, goal, from, to);
  const syntax = await parseChanged(desk, changed, scope);

  if (!scope.asItLands) await freezeScripts(desk.copy.folder, commandScripts(goal, to));
  const after = await runProjectCommands(desk.enclosure, {
    ...desk.workspace.commands,
    ...Object.fromEntries(skipped.map((command) => [command, null])),
  });
  if (after.test && !scope.asItLands) after.test = await asScriptsWillRun(desk, goal, to, after.test);
  const runs = await runChecks(desk, goal, due, to);

  const before = { ...(goal.lastKept ?? required(goal.baseline, "baseline")) };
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
    proof: { changedFiles: changed, mayBeUnchanged, syntax, dueChecks: runs },
    checks: runs.map(({ number, now }) => ({ criterion: number, run: now })),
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
  desk: Desk,
  goal: Goal,
  version: string,
  frozen: CommandResult,
): Promise<CommandResult> {
  const { folder } = desk.copy;
  const { head, commands } = workspaceOf(goal);
  if (!frozen.tests || !(await changesScripts(folder, { base: head, version, lines: [frozen.command] }))) return frozen;
  await placeFile(folder, "package.json", await readFileAt(folder, version, "package.json"));
  const { test } = await runProjectCommands(desk.enclosure, { ...noCommands, test: commands.test });
  const stillRun = new Set(test?.tests?.map(({ id }) => id));
  return { ...frozen, tests: frozen.tests.filter(({ id, status }) => status !== "passed" || stillRun.has(id)) };
}

async function parseChanged(
  { copy: { folder }, enclosure }: Desk,
  changed: ChangedFile[],
  { from, to }: Scope,
): Promise<ProofEvidence["syntax"]> {
  const sources = [];
  for (const { path } of changed.filter(({ change }) => change !== "removed")) {
    sources.push({
      path,
      before: await readFileAt(folder, from, path),
      after: (await readFileAt(folder, to, path)) ?? "",
    });
  }
  return findSyntaxErrors(enclosure, sources);
}

/** Nobody is asked about lines added to the app's tests, and one line can silence a test. So checks run without them. */
async function runChecks(
  desk: Desk,
  goal: Goal,
  due: Criterion[],
  version: string,
): Promise<(Criterion & { now: CheckRun })[]> {
  const { folder } = desk.copy;
  const { base } = workspaceOf(goal);
  await freezeScripts(folder, checkScripts(goal, version));
  for (const file of await changedFiles(folder, base, version)) {
    if (file.change === "changed" && isTestFile(file.path) && onlyAddsLines(file))
      await placeFile(folder, file.path, await readFileAt(folder, base, file.path));
  }
  const runs = [];
  for (const criterion of due)
    runs.push({ ...criterion, now: await runStoredCheck(desk, required(criterion.check, "check")) });
  return runs;
}
