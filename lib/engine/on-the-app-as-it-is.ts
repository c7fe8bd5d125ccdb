import { randomUUID } from "node:crypto";
import type { Goal } from "../domain/goals/goal";
import type { Result } from "../domain/problem";
import { workingCopyAt } from "../store/home/copy-folders";
import { inHome } from "../store/paths";
import { getProject } from "../store/projects/projects";
import type { EngineParts } from "./computer";
import { type GoalCheckout, goalCheckoutAt, openBareCheckout } from "./goal-checkout";
import { makeWorkspace } from "./make-workspace";
import { preflight } from "./run/preflight";
import type { StepContext } from "./step";

/** Lends a draft an installed and built copy of the owner's last commit, and removes it afterwards. */
export async function onTheAppAsItIs<Value>(
  parts: EngineParts,
  draft: Goal,
  signal: AbortSignal,
  use: (checkout: GoalCheckout, goal: Goal) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  signal.throwIfAborted();
  const project = await getProject(draft.projectId);
  const given = { ...parts, goal: draft, project, repository: parts.computer.openRepository(project) };
  const cleared = await preflight(given);
  if (!cleared.ok) return cleared;

  const context: StepContext = { ...given, confined: cleared.value.confined, signal, checkouts: new Map() };
  const copy = workingCopyAt(inHome("work", `${draft.id}-steps-${randomUUID().slice(0, 8)}`));
  try {
    const workspace = await makeWorkspace(context, copy);
    if (!workspace.ok) return workspace;
    const goal = { ...draft, workspace: workspace.value };
    const checkout = goalCheckoutAt({ ...context, goal }, copy);
    await checkout.reset(workspace.value.base);
    const installed = await checkout.install();
    if (!installed.ok) return installed;
    await checkout.build();
    await checkout.ignoreLeftovers();
    return await use(checkout, goal);
  } finally {
    await Promise.all([...context.checkouts.values()].map(({ close }) => close()));
    await openBareCheckout(context, copy).remove();
  }
}
