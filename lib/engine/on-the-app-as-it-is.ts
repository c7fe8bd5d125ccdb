import { randomUUID } from "node:crypto";
import type { Goal } from "../domain/goals/goal";
import type { Result } from "../domain/problem";
import { ignoreLeftovers } from "../git/copies/snapshot";
import { removeCopy, workingCopyAt } from "../git/copies/working-copy";
import { inHome } from "../store/paths";
import { getProject } from "../store/projects/projects";
import { type Desk, deskAt } from "./desk";
import { makeWorkspace } from "./make-workspace";
import { preflight } from "./run/preflight";
import type { StepContext } from "./step";

/** Lends a draft an installed and built copy of the owner's last commit, and removes it afterwards. */
export async function onTheAppAsItIs<Value>(
  draft: Goal,
  signal: AbortSignal,
  use: (desk: Desk, goal: Goal) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  signal.throwIfAborted();
  const project = await getProject(draft.projectId);
  const cleared = await preflight(draft, project);
  if (!cleared.ok) return cleared;

  const context: StepContext = { goal: draft, project, confined: cleared.value.confined, signal, checkouts: new Map() };
  const copy = workingCopyAt(inHome("work", `${draft.id}-steps-${randomUUID().slice(0, 8)}`));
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
    return await use(desk, goal);
  } finally {
    await Promise.all([...context.checkouts.values()].map(({ close }) => close()));
    await removeCopy(project.folder, copy);
  }
}
