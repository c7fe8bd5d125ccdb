import type { GoalEvent } from "../../domain/event";
import { fail, ok, type Result } from "../../domain/problem";
import { pruneDraftPictures } from "../../store/goals/draft-pictures";
import { webhookSecrets } from "../../store/home/secrets";
import { connectedBuilder } from "../../store/settings";
import { checkUnderstood } from "./draft/check-steps";
import { noCriteria } from "./draft/check-text";
import { steerGoal } from "./steer-goal";

export const noBuilder = fail("No builder is connected yet.", "Connect one in Settings. Your goal is saved.", {
  remedy: "builder-settings",
});

const noWebhook = fail(
  "This project has no webhook yet.",
  "Turn it on in the settings of your live site. Your goal is saved.",
);

type Cause = Extract<GoalEvent, { type: "triggered" }>["by"];

/**
 * The owner confirms the criteria and the five answers. Only what they confirm here is in scope. A goal that is to wait
 * for a trigger is only armed, and starts when that comes as `cause`.
 */
export function startGoal(goalId: string, cause?: Cause): Promise<Result> {
  return steerGoal(goalId, ["draft"], async (goal) => {
    if (goal.criteria.length === 0) return noCriteria;
    const understood = checkUnderstood(goal.criteria);
    if (!understood.ok) return understood;
    // At its time, a goal with no builder starts and stops, which tells the owner.
    if (!goal.draft?.armed && goal.builder.kind === "connected" && !(await connectedBuilder())) return noBuilder;
    if (!cause && goal.design.trigger === "webhook" && !webhookSecrets.read(goal.projectId)) return noWebhook;
    if (!cause && goal.design.trigger !== "owner") return ok({ draft: { armed: true } });
    // A trial is no evidence: the app may have changed since.
    const criteria = goal.criteria.map(({ stepsFor: _, ...criterion }) => ({
      ...criterion,
      before: null,
      beforeCommit: null,
    }));
    await pruneDraftPictures({ ...goal, criteria });
    return ok({
      set: { state: "working", criteria },
      events: [cause ? { type: "triggered", by: cause } : { type: "started", criteria: criteria.length }],
    });
  });
}
