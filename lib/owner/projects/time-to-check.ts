import type { Goal } from "../../domain/goals/goal";
import { type LoopDesign, loopCaps } from "../../domain/goals/loop-design";

export const minutesToCheck = 15;

/** The time limit ends a check too. A goal that has none left gets a little, for the last check that the owner asks for. */
export function withTimeToCheck({ design, workedMs, stopReason }: Goal): LoopDesign {
  if (stopReason !== "time") return design;
  const maxMinutes = Math.min(Math.floor(workedMs / 60_000) + minutesToCheck, loopCaps.minutes.max);
  return { ...design, maxMinutes };
}
