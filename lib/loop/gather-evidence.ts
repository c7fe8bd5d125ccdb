import { findSyntaxErrors } from "../evidence/find-syntax-errors";
import { runProjectCommands } from "../evidence/run-project-commands";
import type { Evidence } from "../gates/gate";
import type { CheckRun, Criterion } from "../model/criterion";
import type { Goal } from "../model/goal";
import type { ChangedFile } from "../model/proposal";
import { changedFiles } from "../workspace/changes";
import { freezeScripts } from "../workspace/frozen-scripts";
import { readFileAt } from "../workspace/git";
import { isCheckFile, runStoredCheck } from "./check-files";
import type { Desk } from "./desk";
import { required, workspaceOf } from "./step";

export type Gathered = { evidence: Evidence; checks: { criterion: number; run: CheckRun }[] };
type Subject = { from: string; to: string; due: Criterion[]; mayBeUnchanged: boolean };

/** Runs everything on the desk, which holds `to`. It leaves the desk untidy: tests write files. */
export async function gatherEvidence(
  desk: Desk,
  goal: Goal,
  { from, to, due, mayBeUnchanged }: Subject,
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
  const after = await runProjectCommands(desk.enclosure, commands);
  const checks: Gathered["checks"] = [];
  const dueChecks: Evidence["dueChecks"] = [];
  for (const { number, text, check, before } of due) {
    const now = await runStoredCheck(desk, required(check, "check"));
    checks.push({ criterion: number, run: now });
    dueChecks.push({ text, before, now });
  }
  const before = goal.lastKept ?? required(goal.baseline, "baseline");
  return { evidence: { before, after, changedFiles: changed, mayBeUnchanged, syntax, dueChecks }, checks };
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
