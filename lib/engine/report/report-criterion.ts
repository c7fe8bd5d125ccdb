import { shownSteps } from "../../browser/grammar/typed-steps";
import type { PagePair } from "../../domain/gates/verdict";
import { sideEffectsIn } from "../../domain/goals/also-changed";
import type { CheckSetUp } from "../../domain/goals/check-set-up";
import {
  type CheckRun,
  type Criterion,
  type CriterionStatus,
  checkDetail,
  criterionStatus,
  lacksCheck,
  setUpsOf,
} from "../../domain/goals/criterion";
import type { Goal } from "../../domain/goals/goal";
import type { Attempt } from "../../domain/goals/task";
import type { Tone } from "../../wording/activity/event-sentence";
import { provenWords } from "../../wording/goals/proven-words";

export type CriterionReport = {
  number: number;
  text: string;
  status: CriterionStatus;
  tone: Tone;
  label: string;
  sentence: string;
  /** Technical, for Details. */
  command: string | null;
  steps: string[];
  setUps: CheckSetUp[];
  /** For one that the owner judges by eye. */
  pagePairs: PagePair[];
  before: CheckRun | null;
  after: CheckRun | null;
  /** Its run on work that is not kept, for as long as kept work does not pass. It proves nothing. */
  latestTry: CheckRun | null;
};

type Verdict = Pick<CriterionReport, "tone" | "label" | "sentence">;

const toProveAgain: Verdict = {
  tone: "neutral",
  label: "To prove again",
  sentence: "It was proven before you sent the work back, and that work is kept. It must pass again with your changes.",
};

export function reportCriterion(goal: Goal, criterion: Criterion): CriterionReport {
  const { number, text, check, before, after } = criterion;
  const tried = unkeptResults(goal)?.checks.find((each) => each.criterion === number)?.run;
  const latestTry = after?.outcome === "green" ? null : (tried ?? null);
  const status = before?.unreliable || after?.unreliable ? "unproven" : criterionStatus(criterion);
  const command = check && check.kind !== "steps" && check.kind !== "by-eye" ? checkDetail(check) : null;
  const steps = shownSteps(criterion);
  const earlier = goal.earlierRound?.criteria.find((each) => each.number === number);
  const awaitsRerun = earlier && criterionStatus(earlier) === "proven" && !criterion.withdrawn && !after && !latestTry;
  const isForOwner = status === "for-owner";
  const verdict = isForOwner ? forOwner(goal) : awaitsRerun ? toProveAgain : judge(criterion, status, latestTry);
  const pagePairs = (isForOwner && sideEffectsIn(latestVerdicts(goal))?.pagePairs) || [];
  const setUps = setUpsOf(check);
  return { number, text, status, ...verdict, command, steps, setUps, pagePairs, before, after, latestTry };
}

function forOwner({ state }: Goal): Verdict {
  if (state === "accepted")
    return { tone: "neutral", label: "Judged by you", sentence: "You said yes to the work. This is not a promise." };
  const sentence = "No check can prove this. Look at the work, and add it only if you like what you see.";
  return { tone: "attention", label: "For you to judge", sentence };
}

/** The gates on the finished work, or on the latest try while there is none. */
export function latestVerdicts({ finalCheck, attempts }: Goal): Attempt["verdicts"] {
  return finalCheck?.verdicts ?? attempts.findLast(({ verdicts }) => verdicts.length > 0)?.verdicts ?? [];
}

/** What the checks gave on the latest try that was judged, unless work has been kept since. */
export function unkeptResults({ attempts }: Goal): Attempt["results"] {
  const latest = attempts.findLast(({ state, results }) => state === "kept" || results);
  return latest && latest.state !== "kept" ? latest.results : null;
}

function judge(criterion: Criterion, status: CriterionStatus, latestTry: CheckRun | null): Verdict {
  const { before, after, isChange, takesOut } = criterion;
  if (takesOut !== undefined && status !== "unproven")
    return {
      tone: "good",
      label: "Taken out",
      sentence: "You unticked it. The check that proved it no longer passes.",
    };
  if (takesOut !== undefined && (latestTry ?? after ?? before)?.outcome === "red")
    return {
      tone: "neutral",
      label: "Still there",
      sentence: "You unticked it. The check that proved it still passes.",
    };
  if (isChange && status === "already-true") {
    const sentence = "Its check passed when you asked, so nothing was built for it. It does not become a promise.";
    return { tone: "attention", label: "Already true", sentence };
  }
  if (status === "proven") return { tone: "good", ...provenWords(criterion) };
  if (status === "already-true") {
    const sentence = "Its check passed before any work was done, so it proves nothing about the new work.";
    return { tone: "attention", label: "Already true", sentence };
  }
  const unproven = (sentence: string): Verdict => ({ tone: "neutral", label: "Not proven", sentence });
  if (lacksCheck(criterion)) return unproven("It has no check yet.");
  if (!before) return unproven("Its check has not been run yet.");
  const latest = latestTry ?? after ?? before;
  if (before.unreliable || latest.unreliable) {
    const sentence = "Its check gave two different answers on the same work, so it proves nothing.";
    return { tone: "attention", label: "Unreliable", sentence };
  }
  if (latest.outcome === "could-not-check")
    return { tone: "attention", label: "Could not check", sentence: latest.cause ?? "We could not run its check." };
  if (latestTry?.outcome === "green") return unproven("Its check passes on the latest try, which has not been kept.");
  if (latestTry ?? after) return unproven("Its check fails on the work so far.");
  return unproven("Its check failed before the work. No kept work has passed it yet.");
}
