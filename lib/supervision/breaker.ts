import { tokensOf } from "../model/builder";
import type { Goal } from "../model/goal";
import { type Charge, countCharges } from "../model/price";
import type { Attempt } from "../model/task";
import { countedCost } from "../model/usage";
import { blocks, isMinor, type Verdict } from "../model/verdict";
import { currentApproach, stalled } from "./progress";

export type SpendCap = "money" | "tokens" | "time";
export type Cap = SpendCap | "iterations" | "repeat" | "no-progress";

export type Spending = Pick<Goal, "usage" | "workedMs" | "design">;
export type Tries = Pick<Goal, "attempts" | "capsCountFrom">;

export const mostStalls = 5;
/** A call carries all that came before it in its turn, so the next is often dearer than any so far. */
const roomForNextCall = 2;

/** The cap that forbids another attempt, if any does. */
export function capReached(goal: Spending & Tries): Cap | null {
  const { attempts, capsCountFrom, design } = goal;
  const spent = spendCapReached(goal);
  if (spent) return spent;
  if (repeatsOf(goal) >= design.maxRepeats) return "repeat";
  if (attempts.length - capsCountFrom >= design.maxIterations) return "iterations";
  return stallsOf(goal) >= mostStalls ? "no-progress" : null;
}

/** The cap that forbids another model call. It leaves room for one from each of the `builders` at work. */
export function spendCapReached(spending: Spending, builders = 1): SpendCap | null {
  const needed = neededToGoOn(spending, builders);
  if (needed.dollars > spending.design.maxDollars) return "money";
  if (needed.tokens > spending.design.maxTokens) return "tokens";
  return isOutOfTime(spending) ? "time" : null;
}

/** The lowest limits that allow another call: what is spent, and room for that call. */
export function neededToGoOn({ usage }: Spending, builders = 1): { dollars: number; tokens: number } {
  const { cost = 0, tokens = 0 } = usage.dearest ?? {};
  const calls = roomForNextCall * builders;
  const refused = usage.refused ? [usage.refused] : [];
  const refusedTokens = (usage.refused?.inputTokens ?? 0) + (usage.refused?.outputTokens ?? 0);
  return {
    dollars: countedCost(usage) + Math.max(calls * cost, countCharges(refused)),
    tokens: tokensOf(usage) + Math.max(calls * tokens, refusedTokens),
  };
}

/** How many tokens a call may write, within one builder's share of what is left. `call` prices it for a length of reply. */
export function roomForReply({ usage, design }: Spending, call: (written: number) => Charge, builders = 1): number {
  const sample = 1000;
  const toRead = countCharges([call(0)]);
  const perToken = (countCharges([call(sample)]) - toRead) / sample;
  const dollars = (design.maxDollars - countedCost(usage)) / builders - toRead;
  const tokens = (design.maxTokens - tokensOf(usage)) / builders - call(0).inputTokens;
  if (dollars < 0) return 0;
  return Math.max(0, Math.floor(perToken > 0 ? Math.min(tokens, dollars / perToken) : tokens));
}

export function isOutOfTime({ workedMs, design }: Omit<Spending, "usage">): boolean {
  return workedMs >= design.maxMinutes * 60_000;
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
