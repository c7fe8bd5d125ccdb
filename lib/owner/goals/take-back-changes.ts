import type { Goal } from "../../domain/goals/goal";
import { ok, type Result } from "../../domain/problem";
import { withdrawProposals } from "../../store/goals/proposals";
import { backToWork, outOfDate, steerGoal } from "./steer-goal";

/** While work is being added, the owner's folder may already be changing. */
export function canTakeBackChanges({ earlierRound, state, phase, step }: Goal): boolean {
  return earlierRound !== null && phase !== "taking-back" && !(state === "working" && step === "deliver");
}

/** Drops the latest request for changes, and all that was built for it. It costs nothing, so no limit stands in its way. */
export function takeBackChanges(goalId: string): Promise<Result> {
  return steerGoal(goalId, ["working", "waiting_user", "blocked", "stopped", "done"], async (goal) => {
    if (!canTakeBackChanges(goal)) return outOfDate;
    await withdrawProposals(goalId);
    return ok({ set: { ...backToWork, phase: "taking-back", step: null } });
  });
}
