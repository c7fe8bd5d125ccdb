import { readChange } from "../evidence/code/change";
import { findSyntaxErrors } from "../evidence/find-syntax-errors";
import { runProjectCommands } from "../evidence/run-project-commands";
import { runGates } from "../gates/run-gates";
import type { ProofEvidence } from "../gates/work";
import type { CommandResults } from "../model/command-result";
import type { CheckCommandName } from "../model/commands";
import type { CheckRun, Criterion } from "../model/criterion";
import { filesOf } from "../model/criterion";
import { isTestFile } from "../model/file-kinds";
import type { Goal } from "../model/goal";
import { type ChangedFile, onlyAddsLines } from "../model/proposal";
import type { RetiredTest, Task } from "../model/task";
import type { GateId, Verdict } from "../model/verdict";
import { changedFiles } from "../workspace/changes";
import { freezeScripts } from "../workspace/frozen-scripts";
import { readFileAt } from "../workspace/git";
import { placeFile } from "../workspace/inside";
import { gitVersion } from "../workspace/version";
import { isCheckFile, runStoredCheck } from "./check-files";
import { removedTests, withoutRedChecks, withoutTests } from "./comparable-tests";
import type { Desk } from "./desk";
import { checkScripts, commandScripts } from "./judging-scripts";
import { required, workspaceOf } from "./step";
import { subjectAt } from "./subject-at";

export type Gathered = {
  verdicts: Verdict[];
  commands: CommandResults;
  checks: { criterion: number; run: CheckRun }[];
  retired: RetiredTest[];
};

type Subject = {
  from: string;
  to: string;
  due: Criterion[];
  mayBeUnchanged?: boolean;
  /** For a Trivial task: the one gate to run besides build and proof. */
  express?: Task["verifier"];
  /** The implementer says openly that it removed tests, so that the owner decides and not the gate. */
  retiresTests?: boolean;
  /** For the final check: the project's scripts run as they will land, which the owner has approved by then. */
  asItLands?: boolean;
};

/** The build always runs, since a criterion's check may need what it makes. */
const expressGates: { gate: GateId; command: CheckCommandName; verifiers: string[] }[] = [
  { gate: "tests", command: "test", verifiers: ["test"] },
  { gate: "typecheck", command: "typecheck", verifiers: ["typecheck", "compile"] },
  { gate: "lint", command: "lint", verifiers: ["lint"] },
];

/** Runs everything on the desk, which holds `to`. It leaves the desk untidy: tests write files. */
export async function gatherEvidence(desk: Desk, goal: Goal, subject: Subject): Promise<Gathered> {
  const { from, to, due, express, mayBeUnchanged = false } = subject;
  const { commands } = workspaceOf(goal);
  const changed = await appChanges(desk.copy.folder, goal, from, to);
  const syntax = await parseChanged(desk, changed, subject);

  if (!subject.asItLands) await freezeScripts(desk.copy.folder, commandScripts(goal, to));
  const waiting = express ? expressGates.filter(({ verifiers }) => !verifiers.includes(express.toLowerCase())) : [];
  const deferred = waiting.filter(({ command }) => commands[command]).map(({ gate }) => gate);
  const after = await runProjectCommands(desk.enclosure, {
    ...commands,
    ...Object.fromEntries(waiting.map(({ command }) => [command, null])),
  });
  const runs = await runChecks(desk, goal, due, to);

  const before = { ...(goal.lastKept ?? required(goal.baseline, "baseline")) };
  const retired =
    subject.retiresTests && after.test
      ? removedTests(before.test, after.test, changed).map(({ id, name }) => ({ id, name }))
      : [];
  const retiredIds = [...retired, ...goal.tasks.flatMap(({ retiredTests }) => retiredTests)].map(({ id }) => id);
  if (before.test) before.test = withoutTests(before.test, retiredIds);
  const redFiles = runs
    .filter(({ now }) => now.outcome === "red")
    .flatMap(({ check }) => filesOf(check).map(({ path }) => path));
  if (after.test) after.test = withoutRedChecks(after.test, before.test, redFiles);

  const { folder } = desk.copy;
  const change = await readChange(await gitVersion(folder, from), await gitVersion(folder, to));
  const proof = async (): Promise<ProofEvidence> => ({
    changedFiles: changed,
    mayBeUnchanged,
    syntax,
    dueChecks: runs,
  });
  return {
    verdicts: await runGates(
      { ...subjectAt(desk, change, { before, after }), work: { tier: "standard", proof } },
      { waiting: deferred },
    ),
    commands: { ...before, ...after },
    checks: runs.map(({ number, now }) => ({ criterion: number, run: now })),
    retired,
  };
}

/** A change to the files of checks is no change to the app. */
export async function appChanges(folder: string, goal: Goal, from: string, to: string): Promise<ChangedFile[]> {
  return (await changedFiles(folder, from, to)).filter(({ path }) => !isCheckFile(goal, path));
}

/** The goal's criteria, with these runs as their latest. */
export function withRuns({ criteria }: Goal, checks: Gathered["checks"]): Criterion[] {
  return criteria.map((each) => ({
    ...each,
    after: checks.find(({ criterion }) => criterion === each.number)?.run ?? each.after,
  }));
}

async function parseChanged(
  { copy: { folder }, enclosure }: Desk,
  changed: ChangedFile[],
  { from, to }: Subject,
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
