import type { Goal } from "../../domain/goals/goal";
import { repeatsOf } from "./breaker";
import { currentApproach } from "./progress";
import { triesBetweenScans } from "./stability";

const triesBetweenCheckpoints = 10;

/** Every third rejected try, and before the last that the breaker allows, when a scan would otherwise come too late. */
export function isScanDue(goal: Pick<Goal, "attempts" | "capsCountFrom" | "design">): boolean {
  const tries = currentApproach(goal.attempts);
  if (tries.length < 2 || tries.at(-1)?.scan) return false;
  return tries.length % triesBetweenScans === 0 || repeatsOf(goal) === goal.design.maxRepeats - 1;
}

export function isCheckpointDue({ attempts, checkpointAt }: Pick<Goal, "attempts" | "checkpointAt">): boolean {
  return attempts.length - checkpointAt >= triesBetweenCheckpoints;
}
