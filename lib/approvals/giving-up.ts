import type { AuditStage } from "../model/audit";
import type { GoalSummary } from "../model/goal";
import { actions } from "../policy/action-table";
import { appendAudit } from "../store/audit";

/**
 * Giving up on a task is Reserved, and the stop report is its proposal: carrying on declines it, and throwing the
 * work away approves it. Does nothing for a goal that stopped for any other cause.
 */
export async function auditGivingUp(
  goal: Pick<GoalSummary, "id" | "projectId" | "problem">,
  stage: Extract<AuditStage, "propose" | "approved" | "rejected">,
): Promise<void> {
  const { id: goalId, projectId, problem } = goal;
  if (!problem || !["hint", "limits", "reconsider"].includes(problem.remedy ?? "")) return;
  const actor = stage === "propose" ? "engine" : "owner";
  const outcome = { propose: "waiting", approved: "allowed", rejected: "" }[stage];
  await appendAudit({
    projectId,
    goalId,
    actor,
    actionId: actions.giveUp.id,
    payload: { cause: problem.cause },
    stage,
    outcome,
  });
}
