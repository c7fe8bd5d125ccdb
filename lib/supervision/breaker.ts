import type { Goal, StopReason } from "../model/goal";
import type { Attempt } from "../model/task";
import { blocks, isMinor, type Verdict } from "../model/verdict";

export type Cap = Extract<StopReason, "iterations" | "repeat">;

/** The cap that forbids another attempt, if any does. */
export function capReached({
  attempts,
  capsCountFrom,
  design,
}: Pick<Goal, "attempts" | "capsCountFrom" | "design">): Cap | null {
  const counted = attempts.slice(capsCountFrom);
  // The quick lane has a limit of its own, after which the full loop gets its turn.
  if (repeatsInARow(counted.filter(({ lane }) => lane !== "quick")) >= design.maxRepeats) return "repeat";
  return counted.length >= design.maxIterations ? "iterations" : null;
}

/** How many times running the latest failure has come. Zero when the latest attempt did not fail. */
export function repeatsInARow(attempts: Pick<Attempt, "signature">[]): number {
  const latest = attempts.at(-1)?.signature;
  return latest ? attempts.length - 1 - attempts.findLastIndex(({ signature }) => signature !== latest) : 0;
}

/** The whole set of failures, without lines or wording of logs, which shift while a fault stays. Null when nothing blocks. */
export function failureSignature(verdicts: Verdict[]): string | null {
  const failures = verdicts.filter(blocks).map(({ id, status, findings }) => {
    const faults = findings
      .filter((finding) => !isMinor(finding))
      .map(({ rule, file, headline }) => JSON.stringify([rule, file, headline]));
    return [id, status, ...faults.sort()];
  });
  return failures.length === 0 ? null : JSON.stringify(failures);
}
