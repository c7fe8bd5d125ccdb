import { type Goal, isClosed } from "../../../domain/goals/goal";
import type { GoalPhase } from "../../../domain/goals/phase";
import type { StepName } from "../../../domain/goals/step-name";

const stageLabels = {
  prepare: "Get ready",
  checks: "Write checks",
  plan: "Plan",
  build: "Build",
  judge: "Check",
  verify: "Final check",
  deliver: "Add to your app",
} as const;

export type StageId = keyof typeof stageLabels;
export type LoopStage = { id: StageId; label: string; place: "passed" | "here" | "ahead" };
export type StagePart = Pick<LoopStage, "label" | "place">;

/** The groups of gates within “Check”, by the step that runs each. */
const gateGroups: Partial<Record<StepName, string>> = {
  judge: "Your list, tests, outside parts, structure and safety",
  review: "A fresh review",
};

const stageOfStep: Record<StepName, StageId> = {
  prepare: "prepare",
  baseline: "prepare",
  "set-up": "prepare",
  "write-checks": "checks",
  "check-before": "checks",
  plan: "plan",
  triage: "plan",
  "approve-plan": "plan",
  refer: "build",
  build: "build",
  combine: "build",
  scan: "build",
  pivot: "build",
  checkpoint: "build",
  "settle-disputes": "judge",
  judge: "judge",
  review: "judge",
  keep: "judge",
  "take-back": "verify",
  verify: "verify",
  deliver: "deliver",
  tidy: "deliver",
};

const stageOfPhase: Record<GoalPhase, StageId> = {
  preparing: "prepare",
  "setting-up": "prepare",
  "taking-baseline": "prepare",
  "writing-checks": "checks",
  planning: "plan",
  building: "build",
  "taking-back": "verify",
  verifying: "verify",
  delivering: "deliver",
  tidying: "deliver",
  finished: "deliver",
};

/** The engine's steps as the seven that the owner sees, and where the work is among them. */
export function loopStages(goal: Goal): LoopStage[] {
  const ids = Object.keys(stageLabels) as StageId[];
  const here = goal.state === "accepted" ? ids.length : ids.indexOf(currentStage(goal));
  return ids.map((id, index) => ({
    id,
    label: stageLabels[id],
    place: placeOf(index, here),
  }));
}

/** Null unless the work is at one of them. */
export function gateGroupsAt({ state, step }: Goal): StagePart[] | null {
  const here = Object.keys(gateGroups).indexOf(step ?? "");
  return here === -1 || state === "done" || isClosed({ state }) ? null : placed(Object.values(gateGroups), here);
}

export function placed(labels: string[], here: number): StagePart[] {
  return labels.map((label, index) => ({ label, place: placeOf(index, here) }));
}

function placeOf(index: number, here: number): LoopStage["place"] {
  return index < here ? "passed" : index === here ? "here" : "ahead";
}

function currentStage(goal: Goal): StageId {
  if (goal.state === "done") return "deliver";
  // Carrying on clears the step, and the drawing should not jump back to the start meanwhile.
  return goal.step ? stageOfStep[goal.step] : stageOfPhase[goal.phase];
}
