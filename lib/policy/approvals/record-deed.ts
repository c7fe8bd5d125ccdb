import { actions } from "../../domain/actions/action-table";
import type { AuditEntry, AuditPayload } from "../../domain/audit";
import type { DeedName } from "../../domain/deed";
import { appendAudit } from "../../store/audit/audit";
import { act } from "./act";

type Place = Pick<AuditEntry, "projectId" | "goalId">;

/** Audits something that the owner did to direct the work, which no rule can refuse. Call it in the change's transaction. */
export async function recordDeed({ projectId, goalId }: Place, did: DeedName, facts: AuditPayload = {}): Promise<void> {
  const action = { actionId: actions.directWork.id, projectId, goalId, payload: { did, ...facts } };
  await act({ ...action, actor: "owner" }, async () => {});
}

/** The same, done by the engine on the owner's behalf, such as a start at a set time or a draft for a live problem. */
export function recordStandingOrder({ projectId, goalId }: Place, did: DeedName, facts: AuditPayload): Promise<void> {
  const action = { actionId: actions.directWork.id, projectId, goalId, payload: { did, ...facts } };
  return appendAudit({ ...action, actor: "engine", stage: "auto", outcome: "allowed" });
}

/** Kept with a row so that it can still name a goal that is gone. */
export function goalFacts(text: string): AuditPayload {
  return { goal: [...text].slice(0, 200).join("") };
}
