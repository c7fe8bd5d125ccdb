import { actions } from "../domain/actions/action-table";
import type { AuditPayload } from "../domain/audit";
import { fail, ok, type Result } from "../domain/problem";
import { type Action, act } from "../policy/approvals/act";

/** Something that the owner does themselves, outside any goal. */
export function inPerson(actionId: number, projectId: string | null, payload: AuditPayload): Action {
  return { actionId, actor: "owner", projectId, goalId: null, payload };
}

/** Every change to settings that hold for all projects comes through here. */
export async function changeSharedSetting(payload: AuditPayload, perform: () => Promise<void>): Promise<Result> {
  await act(inPerson(actions.changeSettings.id, null, payload), perform);
  return ok();
}

/** The same, for a change that can fail. */
export async function recordChange<Value>(
  projectId: string | null,
  payload: AuditPayload,
  perform: () => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const acted = await act(inPerson(actions.changeSettings.id, projectId, payload), perform);
  return acted.status === "done" ? acted.value : fail("Nothing was changed.", "Try again.");
}
