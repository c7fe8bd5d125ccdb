import { actions } from "../../domain/actions/action-table";
import type { AppPromise } from "../../domain/goals/promise";
import { fail, ok, type Result } from "../../domain/problem";
import { redactAll } from "../../domain/secrets/redact-all";
import { onTheAppAsItIs } from "../../engine/on-the-app-as-it-is";
import { runsToBlame } from "../../engine/proof/flakes/weigh-failures";
import { runChecks } from "../../engine/proof/run-checks";
import { inPerson } from "../../owner/in-person";
import { act } from "../../policy/approvals/act";
import { getGoal } from "../../store/goals/goals";
import { listPromises, recordPromiseRun } from "../../store/projects/promises";
import { localParts } from "../local-parts";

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
  return onTheAppAsItIs(localParts, standIn, signal, async (checkout) => {
    // As at a goal's baseline, a flake does not make one broken.
    const toRun = promises.map((promise) => ({ ...promise, until: { outcome: "green" as const, runs: runsToBlame } }));
    const ran = await runChecks(checkout, toRun);
    signal.throwIfAborted();
    const checked = { commit: checkout.workspace.base, at: new Date().toISOString() };
    for (const { id, now } of ran) await recordPromiseRun(id, { ...checked, run: redactAll(now) });
    return ok();
  });
}
