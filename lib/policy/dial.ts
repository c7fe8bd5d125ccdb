import { actions } from "../domain/actions/action-table";
import { type Dial, dials } from "../domain/goals/autonomy";
import type { Goal } from "../domain/goals/goal";
import type { Task } from "../domain/goals/task";
import { cautionSentence } from "../wording/goals/cautions";
import type { Policy } from "./policy";

export const defaultDial: Dial = "checkpoint";

export const dialNames: Record<Dial, string> = { autopilot: "Autopilot", checkpoint: "Checkpoint", copilot: "Copilot" };

/** The tightest of the owner's position and every floor. */
export function effectiveDial({ dial, floors }: Pick<Policy, "dial" | "floors">): Dial {
  return floors.reduce((tightest, floor) => (reaches(floor.dial, tightest) ? floor.dial : tightest), dial);
}

export type FloorFacts = Pick<Goal, "cautions"> & {
  tasks: Pick<Task, "tier">[];
  workspace: { confined: boolean } | null;
  builder: Pick<Goal["builder"], "kind">;
};

/** What holds this goal tighter than the dial might, tightest first. */
export function dialFloors({ cautions, tasks, workspace, builder }: FloorFacts): Policy["floors"] {
  const floors: Policy["floors"] = cautions.map((caution) => ({ dial: "copilot", reason: cautionSentence(caution) }));
  if (tasks.some(({ tier }) => tier === "high"))
    floors.push({ dial: "checkpoint", reason: "One step is a big change, so you see the plan first." });
  if (workspace?.confined === false && builder.kind !== "practice")
    floors.push({
      dial: "checkpoint",
      reason: "This computer has no sealed space to work in, so you see the plan first.",
    });
  return floors;
}

/** Why the dial asks about this action. Empty when it does not. */
export function dialReasons(actionId: number, { dial, floors }: Pick<Policy, "dial" | "floors">): string[] {
  const asked = askedFrom.get(actionId);
  if (!asked) return [];
  const chosen = reaches(dial, asked.dial) ? [`The dial is on ${dialNames[dial]}, so you approve ${asked.what}.`] : [];
  const raised = floors.filter((floor) => reaches(floor.dial, asked.dial) && !reaches(dial, floor.dial));
  return [...chosen, ...raised.map(({ reason }) => reason)];
}

const askedFrom = new Map<number, { dial: Dial; what: string }>([
  [actions.markPlanReady.id, { dial: "checkpoint", what: "the plan" }],
  [actions.keepTask.id, { dial: "copilot", what: "each step before it is kept" }],
]);

function reaches(dial: Dial, least: Dial): boolean {
  return dials.indexOf(dial) >= dials.indexOf(least);
}
