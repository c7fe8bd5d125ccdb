import { actions } from "../../domain/actions/action-table";
import type { GoalChange } from "../../domain/goals/goal-change";
import { fail, ok, type Result, unexpected } from "../../domain/problem";
import { redactAll } from "../../domain/secrets/redact-all";
import { commitChange } from "../../engine/commit-change";
import { draftSteps, trySteps } from "../../engine/proof/draft-steps";
import { watchOwner } from "../../engine/run/watchers";
import { act } from "../../policy/approvals/act";
import { transact } from "../../store/database/database";
import { pruneDraftPictures } from "../../store/goals/draft-pictures";
import { findGoal, getGoal } from "../../store/goals/goals";
import { localParts } from "../local-parts";
import { untilReady } from "../until-ready";

const jobs = {
  draft: { work: draftSteps, actionId: actions.startBuilder.id, step: "write-checks" },
  try: { work: trySteps, actionId: actions.runVerification.id, step: "check-before" },
};

const refused = fail("Your rules do not allow this.", "Change the rule, or go on without it.", { remedy: "rules" });

/** Drafts or tries the steps of a draft. If the owner saves anything meanwhile, the result is dropped. */
export async function workOnSteps(goalId: string, revision: number, shutdown: AbortSignal): Promise<Result> {
  const goal = await findGoal(goalId);
  if (goal?.revision !== revision || goal.draft?.stepDrafting?.state !== "running") return ok();
  const { job } = goal.draft.stepDrafting;
  const watcher = watchOwner(goal, shutdown);
  const { work, actionId, step } = jobs[job];
  // They asked for it in person.
  const action = { actionId, actor: "owner", projectId: goal.projectId, goalId, payload: { step } } as const;
  const whenReady = (): ReturnType<typeof work> =>
    untilReady(goal.projectId, watcher.signal).then(() => work(localParts, goalId, watcher.signal));
  const acted = await act(action, () => whenReady().catch(unexpected)).finally(watcher.end);
  if (watcher.signal.aborted) return ok();
  const result = acted.status === "done" ? acted.value : refused;
  const change: GoalChange = result.ok
    ? { set: result.value, draft: { stepDrafting: { state: "finished", job } } }
    : { draft: { stepDrafting: { state: "failed", job, problem: redactAll(result.problem) } } };
  await transact(async () => {
    if (await commitChange(goal, change)) await pruneDraftPictures(await getGoal(goalId));
  });
  return ok();
}
