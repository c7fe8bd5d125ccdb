import { both, type GoalChange } from "../domain/goals/goal-change";
import type { Proposal } from "../domain/goals/proposal";
import type { StepName } from "../domain/goals/step-name";
import { type Action, type ApprovalRequest, act } from "../policy/approvals/act";
import type { StepContext } from "./step";
import { notAllowed } from "./stops";

/**
 * One of the engine's own actions, through `act()`. The owner's answer is spent with the change that it leads to.
 * Without `ifDeclined`, a no blocks the goal.
 */
export async function engineActs(
  { goal }: StepContext,
  action: Omit<Action, "actor" | "projectId" | "goalId">,
  perform: () => Promise<GoalChange>,
  ifDeclined?: (proposal: Proposal) => Promise<GoalChange>,
): Promise<GoalChange> {
  const asking = action.asking && { ...action.asking, standing: true };
  const acted = await act({ ...action, asking, actor: "engine", projectId: goal.projectId, goalId: goal.id }, perform);
  if (acted.status === "declined" && ifDeclined) return ifDeclined(acted.proposal);
  if (acted.status !== "done") return notAllowed(acted);
  // A step that ends in a question of its own is not over, and will come here again.
  const unfinished = acted.value.set?.state === "waiting_user";
  return acted.approval && !unfinished ? both(acted.value, { spends: [acted.approval.id] }) : acted.value;
}

/** For an ordinary step that the owner's rules have made Reserved. */
export function askingAboutStep(step: StepName): ApprovalRequest {
  return { subject: { kind: "step", step }, fingerprint: `step:${step}` };
}
