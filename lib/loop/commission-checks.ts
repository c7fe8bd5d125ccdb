import path from "node:path";
import { type NamedCheck, writeChecks } from "../agents/roles/write-checks";
import type { TurnResult } from "../agents/run-role";
import type { CheckFile, Criterion } from "../model/criterion";
import { isTestFile } from "../model/file-kinds";
import type { Goal } from "../model/goal";
import { ok } from "../model/problem";
import { changedFiles } from "../workspace/changes";
import { readFileAt } from "../workspace/git";
import { placeFile } from "../workspace/inside";
import { runStoredCheck } from "./check-files";
import type { Desk } from "./desk";

type Commission = { desk: Desk; goal: Goal; criteria: Criterion[]; commit: string; dispute?: string };

/**
 * Has the tester write checks on `commit`, and runs each there before taking it. What is wrong goes back to the tester
 * within the same turn. Gives the criteria whose checks are new; a tester who upholds a disputed check gives none.
 */
export async function commissionChecks(commission: Commission): Promise<TurnResult<Criterion[]>> {
  const { desk, goal, criteria, dispute } = commission;
  let checked: Criterion[] = [];
  let warnedOfGreen = false;

  const review = async (named: NamedCheck[]): Promise<string | null> => {
    checked = [];
    if (dispute && named.length === 0) return null;
    const tried = await tryChecks(commission, named);
    if (typeof tried === "string") return tried;
    const green = tried
      .filter(({ before }) => before?.outcome === "green")
      .map(({ number }) => number)
      .join(", ");
    if (green && dispute) return "The repaired check passes on the old code, so it proves nothing.";
    if (green && !warnedOfGreen) {
      warnedOfGreen = true;
      return `The check for criterion ${green} passes already, so it proves nothing. Make it test the missing behaviour. If the app really does this already, call finish again with the same checks.`;
    }
    checked = tried;
    return null;
  };
  const answered = await writeChecks(desk.site, goal, { criteria, dispute, review });
  return answered.ok ? ok(checked) : answered;
}

/** The criteria with their checks run, or a correction for the tester. */
async function tryChecks({ desk, criteria, commit }: Commission, named: NamedCheck[]): Promise<Criterion[] | string> {
  const written = await newTestFiles(desk, commit);
  const claimed = named.map(({ file }) => path.normalize(file));
  if (new Set(claimed).size < claimed.length) return "Each criterion needs a file of its own.";
  // A test that no criterion claims is dropped. A helper or a sample file goes with every check.
  const helpers = written.filter(
    (file) => !claimed.includes(file.path) && !isTestFile(path.basename(file.path).replace("conftest", "")),
  );

  const tried: Criterion[] = [];
  for (const criterion of criteria) {
    const given = named.find((check) => check.criterion === criterion.number);
    if (!given) return `Criterion ${criterion.number} has no check.`;
    const own = written.find((file) => file.path === path.normalize(given.file));
    if (!own) return `${given.file} is not a new test file that you wrote, or git ignores it.`;
    const check = { author: "tester" as const, command: ["sh", "-c", given.command], files: [own, ...helpers] };
    const before = await runStoredCheck(desk, check);
    if (before.outcome === "could-not-check")
      return `The command for criterion ${criterion.number} could not be run:\n${before.excerpt}`;
    tried.push({ ...criterion, check, before, beforeCommit: commit });
  }
  return tried;
}

/** Anything else that the tester's commands changed is undone, so that a check is red or green on the app as it was. */
async function newTestFiles(desk: Desk, commit: string): Promise<CheckFile[]> {
  const { folder } = desk.copy;
  const tree = await desk.snapshot();
  const files: CheckFile[] = [];
  for (const { path: file, change } of await changedFiles(folder, commit, tree)) {
    const content = change === "added" && isTestFile(file) ? await readFileAt(folder, tree, file) : null;
    if (content !== null) files.push({ path: file, content });
  }
  await desk.reset(commit);
  for (const file of files) await placeFile(folder, file.path, file.content);
  return files;
}
