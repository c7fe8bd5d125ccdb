import { stopped } from "../model/goal-change";
import { ok, type Result } from "../model/problem";
import { outOfDate, steerGoal } from "./steer-goal";

export function stopGoal(goalId: string): Promise<Result> {
  return steerGoal(goalId, ["working"], async (goal) => {
    // The owner's folder may already be changing, and "nothing in your app changed" must stay true.
    if (goal.step === "deliver") return outOfDate;
    return ok(
      stopped("owner", {
        cause: "You stopped this goal.",
        next: "Nothing in your app changed. Carry on when you like.",
      }),
    );
  });
}
