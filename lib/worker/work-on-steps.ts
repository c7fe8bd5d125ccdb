import { act } from "../approvals/act";
import { commitChange } from "../loop/commit-change";
import { draftSteps, trySteps } from "../loop/draft-steps";
import { watchOwner } from "../loop/watchers";
import type { GoalFields } from "../model/goal";
import { fail, ok, type Result, unexpected } from "../model/problem";
import { actions } from "../policy/action-table";
import { transact } from "../store/database";
import { pruneDraftPictures } from "../store/draft-pictures";
import { findGoal, getGoal } from "../store/goals";
import { redactAll } from "../words/redact-all";
import { untilReady } from "./until-ready";

const jobs = {
  draft: { work: draftSteps, actionId: actions.startBuilder.id, step: "write-checks" },
  try: { work: trySteps, actionId: actions.runVerification.id, step: "check-before" },
};

const refused = fail("Your rules do not allow this.", "Change the rule, or go on without it.", { remedy: "rules" });

/** Drafts or tries the steps of a draft. If the owner saves anything meanwhile, the result is dropped. */
export async function workOnSteps(goalId: string, revision: number, shutdown: AbortSignal): Promise<Result> {
  const goal = await findGoal(goalId);
  if (goal?.revision !== revision || goal.stepDrafting?.state !== "running") return ok();
  const { job } = goal.stepDrafting;
  const watcher = watchOwner(goal, shutdown);
  const { work, actionId, step } = jobs[job];
  // They asked for it in person.
  const action = { actionId, actor: "owner", projectId: goal.projectId, goalId, payload: { step } } as const;
  const whenReady = (): ReturnType<typeof work> =>
    untilReady(goal.projectId, watcher.signal).then(() => work(goalId, watcher.signal));
  const acted = await act(action, () => whenReady().catch(unexpected)).finally(watcher.end);
  if (watcher.signal.aborted) return ok();
  const result = acted.status === "done" ? acted.value : refused;
  const set: Partial<GoalFields> = result.ok
    ? { criteria: result.value, stepDrafting: { state: "finished", job } }
    : { stepDrafting: { state: "failed", job, problem: redactAll(result.problem) } };
  await transact(async () => {
    if (await commitChange(goal, { set })) await pruneDraftPictures(await getGoal(goalId));
  });
  return ok();
}
