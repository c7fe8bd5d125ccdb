import { fail, ok, type Result } from "../model/problem";
import { pruneDraftPictures } from "../store/draft-pictures";
import { connectedBuilder } from "../store/settings";
import { checkUnderstood } from "./check-steps";
import { noCriteria } from "./check-text";
import { steerGoal } from "./steer-goal";

export const noBuilder = fail("No builder is connected yet.", "Connect one in Settings. Your goal is saved.", {
  remedy: "builder-settings",
});

/** The owner confirms the criteria and the five answers. Only what they confirm here is in scope. */
export function startGoal(goalId: string): Promise<Result> {
  return steerGoal(goalId, ["draft"], async (goal) => {
    if (goal.criteria.length === 0) return noCriteria;
    const understood = checkUnderstood(goal.criteria);
    if (!understood.ok) return understood;
    if (goal.builder.kind === "connected" && !(await connectedBuilder())) return noBuilder;
    // A trial is no evidence: the app may have changed since.
    const criteria = goal.criteria.map((criterion) => ({ ...criterion, before: null, beforeCommit: null }));
    await pruneDraftPictures({ ...goal, criteria });
    return ok({
      set: { state: "working", criteria, drafting: null, stepDrafting: null },
      events: [{ type: "started", criteria: criteria.length }],
    });
  });
}
