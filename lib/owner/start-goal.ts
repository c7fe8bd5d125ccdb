import { fail, ok, type Result } from "../model/problem";
import { connectedBuilder } from "../store/settings";
import { noCriteria } from "./check-text";
import { steerGoal } from "./steer-goal";

export const noBuilder = fail("No builder is connected yet.", "Connect one in Settings. Your goal is saved.", {
  remedy: "builder-settings",
});

/** The owner confirms the criteria and the five answers. Only what they confirm here is in scope. */
export function startGoal(goalId: string): Promise<Result> {
  return steerGoal(goalId, ["draft"], async ({ criteria, builder }) => {
    if (criteria.length === 0) return noCriteria;
    if (builder.kind === "connected" && !(await connectedBuilder())) return noBuilder;
    return ok({ set: { state: "working", drafting: null }, events: [{ type: "started", criteria: criteria.length }] });
  });
}
