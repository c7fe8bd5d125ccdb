import { act } from "../approvals/act";
import { ok, type Result } from "../model/problem";
import { actions } from "../policy/action-table";
import { transact } from "../store/database";
import { setBuildersAtOnce } from "../store/settings";

/** The one limit over all projects. Steps under way finish, even if there are now too many of them. */
export function setAtOnce(atOnce: number): Promise<Result> {
  const action = { actionId: actions.changeSettings.id, projectId: null, goalId: null, payload: { atOnce } };
  return transact(async () => {
    await act({ ...action, actor: "owner" }, () => setBuildersAtOnce(atOnce));
    return ok();
  });
}
