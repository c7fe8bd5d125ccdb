import { ok, type Result } from "../../model/problem";
import { draftFix } from "../../operate/observe/draft-fix";
import { listLiveProblems, markLiveProblem } from "../../store/live-problems";
import { askWorker } from "../ask-worker";
import { noLongerListed } from "../check-up/fix-this";

export async function fixProblem(projectId: string, id: string): Promise<Result<{ goalId: string }>> {
  const problem = (await listLiveProblems(projectId)).find((each) => each.id === id);
  return problem ? ok({ goalId: await draftFix(problem) }) : noLongerListed;
}

/** "Not a problem", and the way back from it. */
export async function markProblem(projectId: string, id: string, state: "open" | "dismissed"): Promise<Result> {
  return (await markLiveProblem(projectId, id, { state })) ? ok() : noLongerListed;
}

export function lookNow(projectId: string): Promise<Result> {
  return askWorker({ kind: "look-at-site", projectId });
}
