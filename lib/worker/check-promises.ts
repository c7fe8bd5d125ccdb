import { act } from "../approvals/act";
import { runsToBlame } from "../loop/flakes/weigh-failures";
import { onTheAppAsItIs } from "../loop/on-the-app-as-it-is";
import { runChecks } from "../loop/run-checks";
import { fail, ok, type Result } from "../model/problem";
import type { AppPromise } from "../model/promise";
import { inPerson } from "../owner/in-person";
import { actions } from "../policy/action-table";
import { getGoal } from "../store/goals";
import { listPromises, recordPromiseRun } from "../store/promises";
import { redactAll } from "../words/redact-all";

/** Runs a project's promises on its last commit, outside any goal. No model is called. */
export async function checkPromises(projectId: string, signal: AbortSignal): Promise<Result> {
  const promises = await listPromises({ projectId, state: "active" });
  const newest = promises.at(-1);
  if (!newest) return ok();
  const action = inPerson(actions.runVerification.id, projectId, { checkPromises: true });
  const acted = await act(action, () => runAndRecord(newest.goalId, promises, signal));
  if (acted.status === "done") return redactAll(acted.value);
  return fail("Your rules say never to run these checks.", "Change that rule, then try again.", { remedy: "rules" });
}

/** A copy is lent to a draft, so a goal that made a promise stands in as one. Nothing is stored on it. */
async function runAndRecord(goalId: string, promises: AppPromise[], signal: AbortSignal): Promise<Result> {
  const standIn = { ...(await getGoal(goalId)), state: "draft" as const, revision: -1, baseline: null };
  return onTheAppAsItIs(standIn, signal, async (desk) => {
    // As at a goal's baseline, a flake does not make one broken.
    const toRun = promises.map((promise) => ({ ...promise, until: { outcome: "green" as const, runs: runsToBlame } }));
    // No page shows pictures of these runs.
    const ran = await runChecks({ ...desk, keepPicture: async () => "" }, toRun);
    signal.throwIfAborted();
    const checked = { commit: desk.workspace.base, at: new Date().toISOString() };
    for (const { id, now } of ran)
      await recordPromiseRun(id, { ...checked, run: redactAll({ ...now, picture: undefined }) });
    return ok();
  });
}
