import { actions } from "../../domain/actions/action-table";
import { fail, ok, type Result } from "../../domain/problem";
import { redact } from "../../domain/secrets/redact";
import { buildReport } from "../../engine/report/report";
import { reportText } from "../../engine/report/report-text";
import { gitFrom, isAncestor } from "../../git/git";
import { act } from "../../policy/approvals/act";
import { findGitHub, type GitHub } from "../../release/hand-over/find-github";
import { openPullRequest } from "../../release/hand-over/open-pull-request";
import { findFirstSent } from "../../release/hosts/git/find-first-sent";
import { readRemote } from "../../release/hosts/git/read-remote";
import { applyGoalChange, getGoal } from "../../store/goals/goals";
import { githubKeys } from "../../store/home/secrets";
import { getProject } from "../../store/projects/projects";
import { unsendableProblem } from "../../wording/live/held-back";

const refused = {
  cause: "GitHub did not take the work.",
  next: "Check that your key may write to this project, then try again.",
};

/** Pushes exactly the commit that the owner was shown, and opens a pull request with the report as its text. */
export async function handOver(goalId: string, commit: string): Promise<Result> {
  const goal = await getGoal(goalId);
  const { id: projectId, folder } = await getProject(goal.projectId);
  const [github, saved] = [await findGitHub(folder), githubKeys.read(projectId)];
  const { workspace, handOver: earlier } = goal;
  if (workspace?.head !== commit || !workspace.target)
    return fail("The work has changed since you opened this page.", "Read the report again, then send it.");
  if (!github || saved?.api !== github.api)
    return fail("We have no key for GitHub yet.", "Paste one, then send the work.");

  // Never a forced push: work that was rebuilt since it was last sent goes under a new name.
  const goesOn = !earlier || (await isAncestor(folder, earlier.commit, commit));
  const branch = goesOn ? (earlier?.branch ?? workspace.branch) : `${workspace.branch}-${commit.slice(0, 7)}`;
  const request = {
    title: [...redact(goal.text).replace(/\n.*/s, "")].slice(0, 120).join(""),
    text: redact(reportText(buildReport(goal))),
    head: branch,
    base: workspace.target,
  };
  const payload = { commit, branch, repository: `${github.host}/${github.repository}` };
  const acted = await act({ actionId: actions.push.id, actor: "owner", projectId, goalId, payload }, async () => {
    const pushed = await push(folder, github, saved.key, commit, branch);
    return pushed.ok ? openPullRequest(github, saved.key, request) : pushed;
  });
  if (acted.status !== "done")
    return fail("Your rules say never to send work online.", "Change that rule first.", { remedy: "rules" });
  if (!acted.value.ok) return acted.value;
  const handOver = { url: acted.value.value, branch, commit };
  return ok(await applyGoalChange(goalId, { set: { handOver }, events: [{ type: "sent-for-review" }] }));
}

async function push(folder: string, { web }: GitHub, key: string, commit: string, branch: string): Promise<Result> {
  // In a variable, since any program on this computer can read a command line.
  const signInDetails = web && {
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: `http.${web}/.extraHeader`,
    GIT_CONFIG_VALUE_0: `Authorization: Basic ${btoa(`x-access-token:${key}`)}`,
  };
  const env = { ...signInDetails, GIT_SSH_COMMAND: process.env.GIT_SSH_COMMAND ?? "ssh -o BatchMode=yes" };
  const theirs = await readRemote({ folder, remote: "origin", env });
  if (!theirs.ok) return fail(refused.cause, refused.next, { details: theirs.problem.details });
  // A reviewer may have the project's documents, though no page shows them.
  const unsent = (await findFirstSent(folder, commit, theirs.value, "host")).filter(({ why }) => why !== "unused");
  if (unsent.length > 0)
    return fail(unsendableProblem(unsent).cause, "Download the report, and give that to your reviewer instead.");
  const pushed = await gitFrom(
    folder,
    ["push", "--quiet", "--no-follow-tags", "origin", `${commit}:refs/heads/${branch}`],
    {
      env,
      timeoutMs: 60_000,
    },
  );
  if (pushed.exitCode === 0) return ok();
  return fail(refused.cause, refused.next, {
    details: redact(pushed.stderr.trim()),
  });
}
