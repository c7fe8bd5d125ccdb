import type { AuditEntry, AuditPayload } from "../model/audit";
import type { DeedName } from "../model/deed";
import { actions } from "../policy/action-table";
import { appendAudit } from "../store/audit";
import { act } from "./act";

type Place = Pick<AuditEntry, "projectId" | "goalId">;

/** Audits something that the owner did to direct the work, which no rule can refuse. Call it in the change's transaction. */
export async function recordDeed({ projectId, goalId }: Place, did: DeedName, facts: AuditPayload = {}): Promise<void> {
  const action = { actionId: actions.directWork.id, projectId, goalId, payload: { did, ...facts } };
  await act({ ...action, actor: "owner" }, async () => {});
}

/** The same, done by the engine because the owner set it to: a start at a set time, or a draft for a live problem. */
export function recordStandingOrder({ projectId, goalId }: Place, did: DeedName, facts: AuditPayload): Promise<void> {
  const action = { actionId: actions.directWork.id, projectId, goalId, payload: { did, ...facts } };
  return appendAudit({ ...action, actor: "engine", stage: "auto", outcome: "allowed" });
}

/** Kept with a row so that it can still name a goal that is gone. */
export function goalFacts(text: string): AuditPayload {
  return { goal: [...text].slice(0, 200).join("") };
}
