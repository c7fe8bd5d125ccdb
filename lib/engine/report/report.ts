import { blocks, type Verdict } from "../../domain/gates/verdict";
import { type Criterion, isByEye } from "../../domain/goals/criterion";
import { activeCriteria, type Goal } from "../../domain/goals/goal";
import { limits } from "../../domain/goals/limits";
import type { ChangedFile } from "../../domain/goals/proposal";
import { unreadWords } from "../../domain/goals/words/owners-words";
import { uncoveredWishes } from "../../domain/goals/words/uncovered-wishes";
import { toldByBuilder } from "../../domain/goals/words/warnings";
import { commandOf, isTakenForGranted } from "../../gates/gate";
import { findGate } from "../../gates/gates";
import { tries } from "../../wording/amounts";
import { count, quoted } from "../../wording/count";
import { type GoalStatus, goalStatus } from "../../wording/goals/goal-status";
import { leftOutSummary } from "../../wording/goals/left-out";
import { spendSentence } from "../../wording/goals/spend";
import { type AlsoChanged, reportChanges } from "./report-changes";
import { type CriterionReport, latestVerdicts, reportCriterion } from "./report-criterion";
import { type PromisesReport, reportPromises } from "./report-promises";

export type Report = {
  goal: string;
  status: GoalStatus;
  /** What to do next, when the goal is blocked or stopped. */
  next: string | null;
  scripted: boolean;
  criteria: CriterionReport[];
  /** The wishes in the goal that no criterion covers. */
  uncovered: string[];
  alsoChanged: AlsoChanged[];
  /** A model's words. */
  builderSaid: string[];
  promises: PromisesReport;
  /** What the gates sent back on the way. */
  caught: { attempt: number; verdicts: Verdict[] }[];
  /** The gates on the finished work, or on the latest try while there is none. */
  gates: Verdict[];
  notChecked: string[];
  files: ChangedFile[];
  cost: string;
};

export function buildReport(goal: Goal): Report {
  const { gates, alsoChanged } = reportChanges(withFittingTitles(goal, latestVerdicts(goal)));
  const promises = reportPromises(goal);
  return {
    goal: goal.text,
    status: goalStatus(goal),
    next: goal.problem?.next ?? null,
    scripted: goal.builder.kind === "practice",
    criteria: activeCriteria(goal).map((criterion) => reportCriterion(goal, criterion)),
    uncovered: uncoveredWishes(goal),
    alsoChanged,
    builderSaid: toldByBuilder(goal),
    promises,
    caught: goal.attempts
      .filter(({ verdicts }) => verdicts.some(blocks))
      .map(({ number, verdicts }) => ({ attempt: number, verdicts: verdicts.filter(blocks) })),
    gates,
    notChecked: [...promises.gaps, ...notChecked(goal, gates)],
    files: goal.finalCheck?.files ?? [],
    cost: `The builder made ${tries(goal.attempts.length)}. ${spendSentence(goal.usage)}`,
  };
}

/** Said as plainly as what was proven: a gap must never look like a pass. */
function notChecked(goal: Goal, gates: Verdict[]): string[] {
  const unsaved = goal.workspace?.unsavedFiles ?? 0;
  const failingBefore = goal.baseline?.test?.tests?.filter(({ status }) => status === "failed").length ?? 0;
  const leftOut = [...new Map(gates.flatMap((gate) => gate.leftOut).map((each) => [each.file, each])).values()];
  return [
    ...goal.criteria.flatMap((criterion) => withdrawnSentence(goal, criterion) ?? []),
    ...unreadWords(goal).map(
      ({ text }) => `The builder has not read this from you: ${quoted(text, limits.hintCharacters)}.`,
    ),
    ...gates.filter(isGap).map(({ headline }) => headline),
    leftOut.length > 0 && leftOutSummary(leftOut),
    failingBefore > 0 &&
      `Your app had ${count(failingBefore, "test")} that failed before this work. A failing test guards nothing.`,
    unsaved > 0 && `Your unsaved edits in ${count(unsaved, "file")} were not part of what we checked.`,
    goal.workspace?.confined === false &&
      "This computer has no sealed space to work in, so the checks ran without one.",
    ...(goal.workspace?.firstPage?.notes ?? []),
    looksNotChecked(goal, gates),
  ].filter((sentence) => sentence !== false);
}

/** Null for one that still counts, or whose taking out has a line of its own. */
function withdrawnSentence(
  { criteria }: Goal,
  { number, text, withdrawn, givenUp, takenBack }: Criterion,
): string | null {
  if (!withdrawn || criteria.some((other) => other.takesOut === number && !other.takenBack)) return null;
  const words = quoted(text, limits.hintCharacters);
  if (givenUp) return `This was left out, and is not done: ${words}.`;
  if (takenBack) return `You took this request back, so it is not done: ${words}.`;
  return `You unticked ${words}. We no longer check it, and it may still be true.`;
}

function looksNotChecked(goal: Goal, gates: Verdict[]): string | false {
  if (gates.some(({ id, status }) => id === "visual" && status !== "not-applicable")) return false;
  return activeCriteria(goal).some(({ after }) => after?.picture)
    ? "We ran the steps in a browser, but did not check how the pages look."
    : "Nobody looked at how the app appears on a screen.";
}

function isGap({ id, status }: Verdict): boolean {
  const gate = findGate(id);
  if (status === "not-applicable") return isTakenForGranted(gate);
  return status === "could-not-check" || (status === "warn" && commandOf(gate) !== null);
}

/** With nothing but taste on the list, no gate can say that what was asked for is true. */
function withFittingTitles(goal: Goal, verdicts: Verdict[]): Verdict[] {
  if (!activeCriteria(goal).every(isByEye)) return verdicts;
  return verdicts.map((each) =>
    each.id === "proof" ? { ...each, title: "The work is real, and breaks no promise" } : each,
  );
}
