import { type SpendCap, type Spending, spendCapReached } from "../../domain/builders/spending";
import { blocks, isMinor, type Verdict } from "../../domain/gates/verdict";
import type { Goal } from "../../domain/goals/goal";
import { mostStalls } from "../../domain/goals/loop-design";
import type { Attempt } from "../../domain/goals/task";
import { currentApproach, stalled } from "./progress";

export type Cap = SpendCap | "iterations" | "repeat" | "no-progress";

export type Tries = Pick<Goal, "attempts" | "capsCountFrom">;

/** The cap that forbids another attempt, if any does. */
export function capReached(goal: Spending & Tries): Cap | null {
  const { attempts, capsCountFrom, design } = goal;
  const spent = spendCapReached(goal);
  if (spent) return spent;
  if (repeatsOf(goal) >= design.maxRepeats) return "repeat";
  if (attempts.length - capsCountFrom >= design.maxIterations) return "iterations";
  return stallsOf(goal) >= mostStalls ? "no-progress" : null;
}

/** Tries in a row with no progress, since the owner last said to go on. */
export function stallsOf({ attempts, capsCountFrom }: Tries): number {
  return Math.min(stalled(currentApproach(attempts)).length, attempts.length - capsCountFrom);
}

/** Tries in a row with the same failure, likewise. */
export function repeatsOf({ attempts, capsCountFrom }: Tries): number {
  const pivoted = attempts.findLastIndex(({ pivot }) => pivot) + 1;
  return repeatsInARow(attempts.slice(Math.max(capsCountFrom, pivoted)).filter(({ lane }) => lane !== "quick"));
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
      .map(({ rule, file, headline, passing }) =>
        JSON.stringify([rule, file, headline, ...(passing ? [passing] : [])]),
      );
    return [id, status, ...faults.sort()];
  });
  return failures.length === 0 ? null : JSON.stringify(failures);
}
