import { findSyntaxErrors } from "../evidence/find-syntax-errors";
import { runProjectCommands } from "../evidence/run-project-commands";
import type { Evidence } from "../gates/gate";
import type { CommandResult } from "../model/command-result";
import type { CheckCommandName } from "../model/commands";
import type { CheckRun, Criterion } from "../model/criterion";
import type { Goal } from "../model/goal";
import type { ChangedFile } from "../model/proposal";
import type { Task } from "../model/task";
import type { GateId } from "../model/verdict";
import { changedFiles } from "../workspace/changes";
import { freezeScripts } from "../workspace/frozen-scripts";
import { readFileAt } from "../workspace/git";
import { isCheckFile, runStoredCheck } from "./check-files";
import type { Desk } from "./desk";
import { required, workspaceOf } from "./step";

export type Gathered = { evidence: Evidence; checks: { criterion: number; run: CheckRun }[] };
type Subject = {
  from: string;
  to: string;
  due: Criterion[];
  mayBeUnchanged: boolean /** The one gate to run besides build and proof, for a Trivial task. */;
  express?: Task["verifier"];
};

/** The build always runs, since a criterion's check may need what it makes. */
const expressGates: { gate: GateId; command: CheckCommandName; verifiers: string[] }[] = [
  { gate: "tests", command: "test", verifiers: ["test"] },
  { gate: "typecheck", command: "typecheck", verifiers: ["typecheck", "compile"] },
  { gate: "lint", command: "lint", verifiers: ["lint"] },
];

/** Runs everything on the desk, which holds `to`. It leaves the desk untidy: tests write files. */
export async function gatherEvidence(
  desk: Desk,
  goal: Goal,
  { from, to, due, mayBeUnchanged, express }: Subject,
): Promise<Gathered> {
  const { base, commands } = workspaceOf(goal);
  const { folder } = desk.copy;
  const changed = await appChanges(folder, goal, from, to);

  const sources = [];
  for (const { path } of changed.filter(({ change }) => change !== "removed")) {
    sources.push({
      path,
      before: await readFileAt(folder, from, path),
      after: (await readFileAt(folder, to, path)) ?? "",
    });
  }
  const syntax = await findSyntaxErrors(desk.enclosure, sources);

  await freezeScripts(folder, base, to);
  const waiting = express ? expressGates.filter(({ verifiers }) => !verifiers.includes(express.toLowerCase())) : [];
  const leftOut = Object.fromEntries(waiting.map(({ command }) => [command, null]));
  const after = await runProjectCommands(desk.enclosure, { ...commands, ...leftOut });
  const deferred = waiting.filter(({ command }) => commands[command]).map(({ gate }) => gate);
  const checks: Gathered["checks"] = [];
  const dueChecks: Evidence["dueChecks"] = [];
  for (const { number, text, check, before } of due) {
    const now = await runStoredCheck(desk, required(check, "check"));
    checks.push({ criterion: number, run: now });
    dueChecks.push({ text, before, now });
  }
  const before = goal.lastKept ?? required(goal.baseline, "baseline");
  const redFiles = due
    .filter((_, index) => checks[index]?.run.outcome === "red")
    .flatMap(({ check }) => check?.files ?? []);
  if (after.test)
    after.test = withoutRedChecks(
      after.test,
      before.test,
      redFiles.map(({ path }) => path),
    );
  return { evidence: { before, after, deferred, changedFiles: changed, mayBeUnchanged, syntax, dueChecks }, checks };
}

/**
 * A check that is still red is for the proof gate to report, which rejects the attempt. Among the app's own tests it
 * would read as something that the change broke.
 */
function withoutRedChecks(after: CommandResult, before: CommandResult | undefined, redFiles: string[]): CommandResult {
  const known = new Set(before?.tests?.map(({ id }) => id));
  const tests = after.tests?.filter(
    ({ id, file, status }) => status !== "failed" || known.has(id) || !redFiles.includes(file ?? ""),
  );
  if (!tests || tests.length === after.tests?.length) return after;
  return { ...after, tests, outcome: tests.some(({ status }) => status === "failed") ? "failed" : "passed" };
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
