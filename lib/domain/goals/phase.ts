import { z } from "zod";
import type { StepName } from "./step-name";

/**
 * Where a goal's work stands, in the order that the phases come. Its `state` says whether that work may go on just now,
 * so a goal that was stopped carries on in the phase that it was stopped in.
 */
export const goalPhaseSchema = z.enum([
  /** It has no working copy yet. A draft is here too. */
  "preparing",
  /** The owner took their request for changes back, and the work returns to the earlier round. */
  "taking-back",
  /** The app's first page does not show, and the builder works out how it runs. */
  "setting-up",
  /** The app's commands and promises are run on the app as it is. */
  "taking-baseline",
  /** Each criterion gets a check, which must fail on the app as it is. */
  "writing-checks",
  "planning",
  "building",
  "verifying",
  /** The work is proven, and is offered to the owner or added to their app. */
  "delivering",
  /** It is accepted or discarded, and its working copy has yet to go. */
  "tidying",
  "finished",
]);
export type GoalPhase = z.infer<typeof goalPhaseSchema>;

/** A goal enters the phase of a step as that step begins. */
export const phaseOfStep: Record<StepName, GoalPhase> = {
  prepare: "preparing",
  "take-back": "taking-back",
  "set-up": "setting-up",
  baseline: "taking-baseline",
  "write-checks": "writing-checks",
  "check-before": "writing-checks",
  plan: "planning",
  triage: "planning",
  "approve-plan": "planning",
  refer: "building",
  build: "building",
  combine: "building",
  "settle-disputes": "building",
  judge: "building",
  review: "building",
  keep: "building",
  scan: "building",
  pivot: "building",
  checkpoint: "building",
  verify: "verifying",
  deliver: "delivering",
  tidy: "tidying",
};

/** For a change that voids the work of `phase`. A goal that has not come that far stays where it is. */
export function backTo(phase: GoalPhase, goal: { phase: GoalPhase }): GoalPhase {
  const order = goalPhaseSchema.options;
  return order.indexOf(goal.phase) < order.indexOf(phase) ? goal.phase : phase;
}
