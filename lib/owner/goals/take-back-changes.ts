import type { Goal } from "../../domain/goals/goal";
import { ok, type Result } from "../../domain/problem";
import { withdrawProposals } from "../../store/goals/proposals";
import { backToWork, outOfDate, steerGoal } from "./steer-goal";

/** While work is being added, the owner's folder may already be changing. */
export function canTakeBackChanges({ earlierRound, state, step }: Goal): boolean {
  return earlierRound !== null && !earlierRound.isWanted && !(state === "working" && step === "deliver");
}

/** Drops the latest request for changes, and all that was built for it. It costs nothing, so no limit stands in its way. */
export function takeBackChanges(goalId: string): Promise<Result> {
  return steerGoal(goalId, ["working", "waiting_user", "blocked", "stopped", "done"], async (goal) => {
    if (!goal.earlierRound || !canTakeBackChanges(goal)) return outOfDate;
    await withdrawProposals(goalId);
    return ok({ set: { ...backToWork, step: null, earlierRound: { ...goal.earlierRound, isWanted: true } } });
  });
}
