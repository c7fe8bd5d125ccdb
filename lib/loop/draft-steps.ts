import { randomUUID } from "node:crypto";
import type { Criterion } from "../model/criterion";
import { activeCriteria, type Goal } from "../model/goal";
import { fail, ok, type Result } from "../model/problem";
import { getGoal } from "../store/goals";
import { inHome } from "../store/paths";
import { getProject } from "../store/projects";
import { ignoreLeftovers } from "../workspace/snapshot";
import { removeCopy, workingCopyAt } from "../workspace/working-copy";
import { commissionChecks } from "./commission-checks";
import { type Desk, deskAt } from "./desk";
import { makeWorkspace } from "./make-workspace";
import { preflight } from "./preflight";
import { runOnOldCode } from "./run-on-old-code";
import type { StepContext } from "./step";
import { replaceCriteria } from "./task-order";

/** For a goal that has not started: the tester drafts steps for the criteria that have no check, and they are tried. */
export function draftSteps(goalId: string, signal: AbortSignal): Promise<Result<Criterion[]>> {
  return onTheAppAsItIs(goalId, signal, async (desk, goal) => {
    const criteria = activeCriteria(goal).filter(({ check }) => !check);
    if (criteria.length === 0) return ok([]);
    const drafted = await commissionChecks({ desk, goal, criteria, commit: desk.workspace.base, isDraft: true });
    if (drafted.ok) return drafted;
    const { problem } = drafted;
    return problem ? { ok: false, problem } : fail("Your rules do not let the tester do this.", "Type your own steps.");
  });
}

/** The same for the steps that are there, with no model. */
export function trySteps(goalId: string, signal: AbortSignal): Promise<Result<Criterion[]>> {
  return onTheAppAsItIs(goalId, signal, async (desk, goal) => {
    const criteria = activeCriteria(goal).filter(({ check }) => check?.kind === "steps");
    return ok(await runOnOldCode(desk, criteria, desk.workspace.base));
  });
}

/** Gives all the goal's criteria, with those that `use` changed. */
async function onTheAppAsItIs(
  goalId: string,
  signal: AbortSignal,
  use: (desk: Desk, goal: Goal) => Promise<Result<Criterion[]>>,
): Promise<Result<Criterion[]>> {
  const draft = await getGoal(goalId);
  const project = await getProject(draft.projectId);
  if (project.state !== "ready") return fail("This project is not ready yet.", "Wait a moment and try again.");
  const cleared = await preflight(draft, project);
  if (!cleared.ok) return cleared;

  const context: StepContext = { goal: draft, project, confined: cleared.value.confined, signal, checkouts: new Map() };
  const copy = workingCopyAt(inHome("work", `${goalId}-steps-${randomUUID().slice(0, 8)}`));
  try {
    const workspace = await makeWorkspace(context, copy);
    if (!workspace.ok) return workspace;
    const goal = { ...draft, workspace: workspace.value };
    const desk = deskAt({ ...context, goal }, copy);
    await desk.checkout.reset(workspace.value.base);
    const installed = await desk.checkout.install();
    if (!installed.ok) return installed;
    await desk.build();
    await ignoreLeftovers(copy);
    const changed = await use(desk, goal);
    // The app may have moved by the time that the goal starts.
    return changed.ok
      ? ok(replaceCriteria(goal, changed.value).map((each) => ({ ...each, beforeCommit: null })))
      : changed;
  } finally {
    await Promise.all([...context.checkouts.values()].map(({ close }) => close()));
    await removeCopy(project.folder, copy);
  }
}
