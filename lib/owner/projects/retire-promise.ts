import { actions } from "../../domain/actions/action-table";
import type { AuditPayload } from "../../domain/audit";
import type { AppPromise } from "../../domain/goals/promise";
import { isUndone } from "../../domain/goals/reversal";
import { fail, ok, type Result } from "../../domain/problem";
import { act } from "../../policy/approvals/act";
import { transact } from "../../store/database/database";
import { findGoal } from "../../store/goals/goals";
import { enqueueJob, latestPromiseCheck } from "../../store/jobs";
import { listPromises, movePromises } from "../../store/projects/promises";
import { inPerson } from "../in-person";

const movedOn = fail("This promise has changed since you opened this page.", "Have a look at where it is now.");

/** Later work is no longer held to it. */
export function retirePromise(projectId: string, id: string): Promise<Result> {
  return transact(async () => {
    const promise = await findPromise(projectId, id, "active");
    return promise ? move(promise, "retired", actions.changeTest.id, { retirePromise: promise.text }) : movedOn;
  });
}

/** It only adds a check, so no rule against weakening tests stands in its way. It is run at once, since it may be false by now. */
export function restorePromise(projectId: string, id: string): Promise<Result> {
  return transact(async () => {
    const promise = await findPromise(projectId, id, "retired");
    if (!promise) return movedOn;
    const goal = await findGoal(promise.goalId);
    if (goal && isUndone(goal))
      return fail("You undid the work that made this true.", "Bring that work back first, in History.");
    const moved = await move(promise, "active", actions.changeSettings.id, { restorePromise: promise.text });
    if (moved.ok) await enqueueJob({ kind: "check-promises", projectId });
    return moved;
  });
}

/** Has the worker run the promises on the app as it was last saved. */
export function askToCheckPromises(projectId: string): Promise<Result> {
  return transact(async () => {
    if ((await latestPromiseCheck(projectId)) !== "under-way") await enqueueJob({ kind: "check-promises", projectId });
    return ok();
  });
}

async function findPromise(projectId: string, id: string, state: AppPromise["state"]): Promise<AppPromise | undefined> {
  return (await listPromises({ projectId, state })).find((promise) => promise.id === id);
}

async function move(
  { projectId, id, state }: AppPromise,
  to: AppPromise["state"],
  actionId: number,
  payload: AuditPayload,
): Promise<Result> {
  const action = inPerson(actionId, projectId, payload);
  const acted = await act(action, () => movePromises({ projectId, id }, state, to));
  if (acted.status === "done") return ok();
  return fail("Your rules say that this is never done.", "Change that on this project’s Rules tab first.", {
    remedy: "rules",
  });
}
