import path from "node:path";
import { describeFailures } from "../../agents/roles/feedback";
import type { NamedCheck } from "../../agents/roles/write-checks";
import { readChange } from "../../analysis/code/change";
import { isTestFile } from "../../domain/file-kinds";
import type { CheckFile, Criterion } from "../../domain/goals/criterion";
import type { Goal } from "../../domain/goals/goal";
import { runGates } from "../../gates/run-gates";
import { loadPolicy } from "../../policy/approvals/load-policy";
import { classifyShell } from "../../policy/shell/classify-shell";
import type { GoalCheckout } from "../goal-checkout";
import { subjectAt } from "../judging/subject-at";
import { fakedServices } from "./honesty/faked-services";

/** The criteria with the tester's files as their checks, or a correction. */
export async function commandChecks(
  { checkout, goal, criteria, commit }: { checkout: GoalCheckout; goal: Goal; criteria: Criterion[]; commit: string },
  named: NamedCheck[],
  { tree, written }: { tree: string; written: CheckFile[] },
): Promise<Criterion[] | string> {
  if (criteria.length === 0) return [];
  const { folder } = checkout;
  const claimed = named.map(({ file }) => path.relative(folder, path.resolve(folder, file)));
  if (new Set(claimed).size < claimed.length) return "Each criterion needs a file of its own.";
  const rooted = written.find(({ content }) => content.includes(folder));
  if (rooted)
    return `${rooted.path} holds this folder's full path. Use relative paths, since it will run in other copies.`;
  // A test that no criterion claims is dropped. A helper or a sample file goes with every check.
  const helpers = written.filter(
    (file) => !claimed.includes(file.path) && !isTestFile(path.basename(file.path).replace("conftest", "")),
  );
  const flaw = await flawIn(checkout, commit, tree);
  if (flaw) return flaw;
  const policy = await loadPolicy({ projectId: goal.projectId, goalId: goal.id });

  const checked: Criterion[] = [];
  for (const criterion of criteria) {
    const index = named.findIndex((check) => check.criterion === criterion.number);
    const given = named[index];
    if (!given?.command) return `Criterion ${criterion.number} has no check.`;
    const own = written.find((file) => file.path === claimed[index]);
    if (!own) return `${given.file} is not a new test file that you wrote, or git ignores it.`;
    const command = given.command.replaceAll(folder, ".");
    // It will run again and again with nobody asked, so it may do nothing that the owner would be asked about.
    const { class: actionClass, trace } = classifyShell(command, "tester", { ...policy, overrides: noOverrides });
    if (actionClass !== "A")
      return `The command for criterion ${criterion.number} must only run the check. ${trace.join(" ")}`;
    const files = [own, ...helpers];
    const fakes = fakedServices(files, given.fakes);
    checked.push({
      ...criterion,
      check: {
        kind: "command",
        author: "tester",
        command: ["sh", "-c", command],
        files,
        ...(fakes.length > 0 && { fakes }),
      },
    });
  }
  return checked;
}

/** The gates leave the files of checks alone later, since the implementer cannot change them. So they are judged now. */
async function flawIn(checkout: GoalCheckout, commit: string, tree: string): Promise<string | null> {
  const { history } = checkout;
  const change = await readChange(await history.version(commit), await history.version(tree));
  const files = change.files.filter(({ path, before }) => !before && isTestFile(path));
  const subject = { ...subjectAt(checkout, { ...change, files, leftOut: [] }, {}), commands: async () => null };
  const verdicts = await runGates(subject, { only: ["test-integrity", "secrets"] });
  return (
    (await describeFailures(
      checkout.files,
      verdicts.filter(({ status }) => status === "fail"),
    )) || null
  );
}

const noOverrides = { owner: [], project: [], projectMayLoosen: false };

/** Whatever else the tester's commands changed is left behind, so that a check is red or green on the app as it was. */
export async function newTestFiles(checkout: GoalCheckout, commit: string, tree: string): Promise<CheckFile[]> {
  const { history } = checkout;
  const files: CheckFile[] = [];
  for (const { path: file, change } of await history.changedFiles(commit, tree)) {
    const content = change === "added" && isTestFile(file) ? await history.readAt(tree, file) : null;
    if (content !== null) files.push({ path: file, content });
  }
  return files;
}
