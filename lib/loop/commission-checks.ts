import path from "node:path";
import { describeFailures } from "../agents/roles/feedback";
import { type NamedCheck, type TesterJob, writeChecks } from "../agents/roles/write-checks";
import type { TurnResult } from "../agents/run-role";
import { loadPolicy } from "../approvals/load-policy";
import { readChange } from "../evidence/code/change";
import { runGates } from "../gates/run-gates";
import type { Check, CheckFile, Criterion } from "../model/criterion";
import { isTestFile } from "../model/file-kinds";
import type { Goal } from "../model/goal";
import { ok } from "../model/problem";
import { classifyShell } from "../policy/shell/classify-shell";
import { changedFiles } from "../workspace/changes";
import { readFileAt } from "../workspace/git";
import { placeFile } from "../workspace/inside";
import { gitVersion } from "../workspace/version";
import { runStoredCheck } from "./check-files";
import type { Desk } from "./desk";
import { subjectAt } from "./subject-at";

type Commission = { desk: Desk; goal: Goal; criteria: Criterion[]; commit: string; dispute?: TesterJob["dispute"] };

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
async function tryChecks(commission: Commission, named: NamedCheck[]): Promise<Criterion[] | string> {
  const { desk, goal, criteria, commit } = commission;
  const { folder } = desk.copy;
  const tree = await desk.snapshot();
  const written = await newTestFiles(desk, commit, tree);
  const claimed = named.map(({ file }) => path.relative(folder, path.resolve(folder, file)));
  if (new Set(claimed).size < claimed.length) return "Each criterion needs a file of its own.";
  const rooted = written.find(({ content }) => content.includes(folder));
  if (rooted)
    return `${rooted.path} holds this folder's full path. Use relative paths, since it will run in other copies.`;
  // A test that no criterion claims is dropped. A helper or a sample file goes with every check.
  const helpers = written.filter(
    (file) => !claimed.includes(file.path) && !isTestFile(path.basename(file.path).replace("conftest", "")),
  );
  const flaw = await flawIn(desk, commit, tree);
  if (flaw) return flaw;
  const policy = await loadPolicy({ projectId: goal.projectId, goalId: goal.id });

  const checked: (Criterion & { check: Check })[] = [];
  for (const criterion of criteria) {
    const index = named.findIndex((check) => check.criterion === criterion.number);
    const given = named[index];
    if (!given) return `Criterion ${criterion.number} has no check.`;
    const own = written.find((file) => file.path === claimed[index]);
    if (!own) return `${given.file} is not a new test file that you wrote, or git ignores it.`;
    const command = given.command.replaceAll(folder, ".");
    // It will run again and again with nobody asked, so it may do nothing that the owner would be asked about.
    const { class: actionClass, trace } = classifyShell(command, "tester", { ...policy, overrides: noOverrides });
    if (actionClass !== "A")
      return `The command for criterion ${criterion.number} must only run the check. ${trace.join(" ")}`;
    checked.push({
      ...criterion,
      check: { kind: "command", author: "tester", command: ["sh", "-c", command], files: [own, ...helpers] },
    });
  }
  return runEachAlone(commission, checked, written);
}

/** The gates leave the files of checks alone later, since the implementer cannot change them. So they are judged now. */
async function flawIn(desk: Desk, commit: string, tree: string): Promise<string | null> {
  const { folder } = desk.copy;
  const change = await readChange(await gitVersion(folder, commit), await gitVersion(folder, tree));
  const files = change.files.filter(({ path, before }) => !before && isTestFile(path));
  const subject = { ...subjectAt(desk, { ...change, files, leftOut: [] }, {}), commands: async () => null };
  const verdicts = await runGates(subject, { only: ["test-integrity", "secrets"] });
  return (
    (await describeFailures(
      folder,
      verdicts.filter(({ status }) => status === "fail"),
    )) || null
  );
}

const noOverrides = { owner: [], project: [], projectMayLoosen: false };

/** With the other checks' files out of the way, so that none is red only because another is. */
async function runEachAlone(
  { desk, commit }: Commission,
  criteria: (Criterion & { check: Check })[],
  written: CheckFile[],
): Promise<Criterion[] | string> {
  const tried: Criterion[] = [];
  for (const criterion of criteria) {
    await desk.reset(commit);
    tried.push({ ...criterion, before: await runStoredCheck(desk, criterion.check), beforeCommit: commit });
  }
  await desk.reset(commit);
  for (const file of written) await placeFile(desk.copy.folder, file.path, file.content);
  const unrun = tried.find(({ before }) => before?.outcome === "could-not-check");
  return unrun ? `The command for criterion ${unrun.number} could not be run:\n${unrun.before?.excerpt}` : tried;
}

/** Whatever else the tester's commands changed is left behind, so that a check is red or green on the app as it was. */
async function newTestFiles(desk: Desk, commit: string, tree: string): Promise<CheckFile[]> {
  const { folder } = desk.copy;
  const files: CheckFile[] = [];
  for (const { path: file, change } of await changedFiles(folder, commit, tree)) {
    const content = change === "added" && isTestFile(file) ? await readFileAt(folder, tree, file) : null;
    if (content !== null) files.push({ path: file, content });
  }
  return files;
}
