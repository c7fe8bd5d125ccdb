import { ok, type Result } from "../../domain/problem";
import { recordDeed } from "../../policy/approvals/record-deed";
import { draftFix } from "../../release/observe/draft-fix";
import { transact } from "../../store/database/database";
import { listLiveProblems, markLiveProblem } from "../../store/live/live-problems";
import { askWorker } from "../ask-worker";
import { noLongerListed } from "../check-up/fix-this";

export async function fixProblem(projectId: string, id: string): Promise<Result<{ goalId: string }>> {
  const problem = (await listLiveProblems(projectId)).find((each) => each.id === id);
  return problem ? ok({ goalId: await draftFix(problem, "owner") }) : noLongerListed;
}

/** "Not a problem", and the way back from it. */
export function markProblem(projectId: string, id: string, state: "open" | "dismissed"): Promise<Result> {
  return transact(async () => {
    if (!(await markLiveProblem(projectId, id, { state }))) return noLongerListed;
    const did = state === "open" ? "reopen-problem" : "dismiss-problem";
    return ok(await recordDeed({ projectId, goalId: null }, did, { problem: id }));
  });
}

export async function lookNow(projectId: string): Promise<Result> {
  await recordDeed({ projectId, goalId: null }, "look-at-site");
  return askWorker({ kind: "look-at-site", projectId });
}
