import { both, stopped } from "../../domain/goals/goal-change";
import { ok, type Result } from "../../domain/problem";
import { transact } from "../../store/database/database";
import { findGoal } from "../../store/goals/goals";
import { pausedProblem } from "../../wording/goals/stop-words";
import { changeGoal, goalNotFound, outOfDate, steerGoal } from "./steer-goal";

/** At once. The step under way is dropped, and done again if the owner carries on. */
export function stopGoal(goalId: string): Promise<Result> {
  return steerGoal(goalId, ["working"], async (goal) => {
    // The owner's folder may already be changing, and "nothing in your app changed" must stay true.
    if (goal.step === "deliver") return outOfDate;
    const problem = { cause: "You stopped this goal.", next: "Nothing in your app changed. Carry on when you like." };
    return ok(both(stopped("owner", problem), { set: { paused: false } }));
  });
}

/** Lets the step under way finish, so that nothing is paid for twice. */
export function pauseGoal(goalId: string): Promise<Result> {
  return transact(async () => {
    const goal = await findGoal(goalId);
    if (!goal) return goalNotFound;
    if (goal.state !== "working" || goal.step === "deliver") return outOfDate;
    const paused = { set: { paused: true } };
    // A wait can last for hours, and has nothing to finish.
    if (goal.wait) return steerGoal(goalId, ["working"], async () => ok(both(stopped("owner", pausedProblem), paused)));
    return ok(await changeGoal(goal, paused));
  });
}
