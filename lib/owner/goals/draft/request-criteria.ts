import { ok, type Result } from "../../../domain/problem";
import { enqueueJob } from "../../../store/jobs";
import { steerGoal } from "../steer-goal";

/** Asks the architect to suggest criteria. They are added after those that the draft already has. */
export function requestCriteria(goalId: string): Promise<Result> {
  return steerGoal(goalId, ["draft"], async () => {
    await enqueueJob({ kind: "draft-criteria", goalId });
    return ok({ draft: { drafting: { state: "running" } } });
  });
}
