import { type Finding, isMinor, kindOf, testChangesIn, type Verdict } from "../../domain/gates/verdict";
import type { Goal } from "../../domain/goals/goal";
import type { Attempt } from "../../domain/goals/task";
import { restate } from "../../gates/run-gates";

/**
 * A change to a test is first sent back, since the owner cannot tell an honest one from a cheat. It is put to them, when
 * the step is kept, if the builder owns up to it or stands by it. To remove a test, the builder must own up.
 */
export function leaveToOwner(goal: Goal, { retiresTests, number, task }: Attempt, verdicts: Verdict[]): Verdict[] {
  const earlier = goal.attempts.filter((each) => each.task === task && each.number < number);
  const sentBack = earlier.flatMap((each) => testChangesIn(each.verdicts));
  const standsBy = (finding: Finding): boolean =>
    kindOf(finding) !== "test-removed" && sentBack.some(({ headline }) => headline === finding.headline);
  return excuse(verdicts, (finding) => retiresTests || standsBy(finding), "Only you can allow that.");
}

/** At the final check, what the owner allowed when a step was kept is not held against the work again. */
export function allowedByOwner(goal: Goal, verdicts: Verdict[]): Verdict[] {
  const kept = goal.attempts.filter(({ state }) => state === "kept").flatMap((each) => testChangesIn(each.verdicts));
  const wasAllowed = ({ file, headline }: Finding): boolean =>
    kept.some((each) => each.file === file || each.headline === headline);
  return excuse(verdicts, wasAllowed, "You allowed that.");
}

function excuse(verdicts: Verdict[], isExcused: (finding: Finding) => boolean, sentence: string): Verdict[] {
  const guard = verdicts.find(({ id, status }) => id === "test-integrity" && status === "fail");
  const serious = guard?.findings.filter((finding) => !isMinor(finding)) ?? [];
  if (!guard || !serious.every((finding) => finding.standing === "for-owner" && isExcused(finding))) return verdicts;
  return restate(verdicts, guard.id, { ...guard, status: "warn", headline: `${guard.headline} ${sentence}` });
}
