import { actions } from "../../domain/actions/action-table";
import type { AuditEntry } from "../../domain/audit";
import type { DeedName } from "../../domain/deed";
import type { GoalSummary } from "../../domain/goals/goal";
import { appendAudit } from "../../store/audit/audit";

type Stuck = Pick<GoalSummary, "id" | "projectId" | "problem">;

const answers: Partial<Record<DeedName, "approved" | "rejected">> = {
  "carry-on": "rejected",
  "try-another-way": "rejected",
  "keep-proven": "approved",
  "take-back-changes": "approved",
  "discard-goal": "approved",
};

/** Giving up on a task is Reserved, and the stop report is its proposal. Does nothing for a goal that stopped for another cause. */
export async function proposeGivingUp(goal: Stuck): Promise<void> {
  await record(goal, { actor: "engine", stage: "propose", outcome: "waiting", payload: {} });
}

/** What the owner does next is the answer, and the row says what that was. False when it answers no such proposal. */
export async function answerGivingUp(goal: Stuck, did: DeedName): Promise<boolean> {
  const stage = answers[did];
  if (!stage) return false;
  return record(goal, { actor: "owner", stage, outcome: stage === "approved" ? "allowed" : "", payload: { did } });
}

async function record(
  { id: goalId, projectId, problem }: Stuck,
  row: Pick<AuditEntry, "actor" | "stage" | "outcome" | "payload">,
): Promise<boolean> {
  if (!problem || !["hint", "limits", "reconsider"].includes(problem.remedy ?? "")) return false;
  const payload = { ...row.payload, cause: problem.cause };
  await appendAudit({ ...row, projectId, goalId, actionId: actions.giveUp.id, payload });
  return true;
}
