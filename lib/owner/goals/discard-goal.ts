import { ok, type Result } from "../../domain/problem";
import { goalFacts, recordDeed } from "../../policy/approvals/record-deed";
import { transact } from "../../store/database/database";
import { deleteGoal, findGoal } from "../../store/goals/goals";
import { withdrawProposals } from "../../store/goals/proposals";
import { deletePicturesExcept } from "../../store/projects/pictures";
import { outOfDate, steerGoal } from "./steer-goal";

/** A draft is deleted. Anything further on keeps its record, and the engine removes its working copy. */
export function discardGoal(goalId: string): Promise<Result> {
  return transact(async () => {
    const found = await findGoal(goalId);
    if (found?.state === "draft") {
      await recordDeed({ projectId: found.projectId, goalId }, "delete-draft", goalFacts(found.text));
      await deletePicturesExcept({ projectId: found.projectId, goalId }, []);
      return ok(await deleteGoal(goalId));
    }
    return steerGoal(goalId, ["working", "waiting_user", "blocked", "stopped", "done"], async (goal) => {
      if (goal.state === "working" && goal.step === "deliver") return outOfDate;
      await withdrawProposals(goalId);
      return ok({
        set: { state: "discarded", phase: "tidying", problem: null, stopReason: null },
        events: [{ type: "discarded" }],
      });
    });
  });
}
