import { type Action, act } from "../approvals/act";
import type { AuditPayload } from "../model/audit";
import { ok, type Result } from "../model/problem";
import { actions } from "../policy/action-table";

/** Something that the owner does themselves, outside any goal. */
export function inPerson(actionId: number, projectId: string | null, payload: AuditPayload): Action {
  return { actionId, actor: "owner", projectId, goalId: null, payload };
}

/** The one door for settings that hold for all projects. */
export async function changeSharedSetting(payload: AuditPayload, perform: () => Promise<void>): Promise<Result> {
  await act(inPerson(actions.changeSettings.id, null, payload), perform);
  return ok();
}
