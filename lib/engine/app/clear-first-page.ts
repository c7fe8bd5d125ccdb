import { actions } from "../../domain/actions/action-table";
import { activeCriteria, type Goal, type GoalWorkspace } from "../../domain/goals/goal";
import { blocked, both, type GoalChange, waitingForOwner } from "../../domain/goals/goal-change";
import type { Problem } from "../../domain/problem";
import { frontPart } from "../../domain/projects/app-spec";
import { type Acted, act } from "../../policy/approvals/act";
import { addAllowedHost } from "../../policy/approvals/allow-host";
import type { StepContext } from "../step";
import { askForPrivateFile } from "../tries/share-files";

/**
 * What must happen before a try is spent on an app whose first page does not show: one question, or the set-up turn.
 * Null when the goal goes on, as it does when mending the page may be the goal.
 */
export async function clearFirstPage(context: StepContext, workspace: GoalWorkspace): Promise<GoalChange | null> {
  const { goal } = context;
  const { firstPage, hadSetUpTurn } = workspace;
  const wantingSetUp: GoalChange | null =
    !hadSetUpTurn && goal.builder.kind !== "practice" ? { set: { phase: "setting-up", workspace } } : null;
  if (!firstPage?.trouble) return mayHideItsPages(goal, workspace) ? wantingSetUp : null;
  const { obstacle, problem } = firstPage.trouble;
  const seen: GoalChange = { set: { workspace } };
  // With no browser, whatever needs one says so.
  if (obstacle.kind === "code" || problem.remedy === "computer") return null;
  if (["no-start", "outside", "unknown"].includes(obstacle.kind) && !mayNeedPages(goal)) return null;
  if (obstacle.kind === "outside") return both(seen, blocked(problem));
  if (obstacle.kind === "host") {
    if (context.project.allowedHosts.includes(obstacle.host))
      return both(seen, blocked(keptClosed(obstacle.host, problem)));
    const acted = await allowHost(context, obstacle.host);
    if (acted.status === "waiting") return both(seen, waitingForOwner);
    // After a no, doing without the site may be the goal.
    return acted.status === "done" ? seen : acted.status === "declined" ? null : both(seen, blocked(problem));
  }

  const settings = obstacle.kind === "setting" ? obstacle.names : [];
  const question = await askForPrivateFile(context, problem.details ?? "", {
    guess: obstacle.kind === "unknown",
    settings,
  });
  if (question) return both(seen, question);
  if (wantingSetUp) return wantingSetUp;
  // An app that starts, and lacks nothing that we can name, has a fault of its own.
  return obstacle.kind === "unknown" && problem.remedy === undefined ? null : both(seen, blocked(problem));
}

/** Whether there was an approval to carry out. */
export async function allowApprovedHost(context: StepContext): Promise<boolean> {
  const { proposals, workspace } = context.goal;
  const obstacle = workspace?.firstPage?.trouble?.obstacle;
  if (obstacle?.kind !== "host") return false;
  const isApproved = proposals.some(
    ({ fingerprint, state }) => fingerprint === `host:${obstacle.host}` && state === "approved",
  );
  return isApproved && (await allowHost(context, obstacle.host)).status === "done";
}

/** A live database that has a stand-in, and a package registry, are refused even when they are allowed. */
function keptClosed(host: string, { details }: Problem): Problem {
  return {
    cause: `Your app’s first page needs ${host}. We keep copies from that site, since it holds live data or packages.`,
    next: "If it is your live database, you can choose to use it in this project’s settings.",
    remedy: "project-settings",
    details,
  };
}

export function allowHost({ goal, project }: StepContext, host: string): Promise<Acted<string[]>> {
  const asking = { subject: { kind: "host" as const, host }, fingerprint: `host:${host}` };
  const action = { actionId: actions.reachNetwork.id, host, payload: { host }, asking };
  return act({ ...action, actor: "engine", projectId: project.id, goalId: goal.id }, () =>
    addAllowedHost(project.id, host),
  );
}

/** The owner's steps expect pages of a program in which we saw no sign of any. It may yet be the goal that adds the first. */
function mayHideItsPages(goal: Goal, { spec }: GoalWorkspace): boolean {
  const hasSteps = activeCriteria(goal).some(({ check }) => check?.kind === "steps");
  return (
    hasSteps && !frontPart(spec) && spec.parts.some(({ language }) => language === "node" || language === "python")
  );
}

function mayNeedPages(goal: Goal): boolean {
  return activeCriteria(goal).some(({ check }) => !check || check.kind === "steps");
}
