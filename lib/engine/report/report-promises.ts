import { shownSteps } from "../../browser/grammar/typed-steps";
import { type Check, type CheckRun, setUpsOf } from "../../domain/goals/criterion";
import type { Goal } from "../../domain/goals/goal";
import { limits } from "../../domain/goals/limits";
import type { HeldPromise } from "../../domain/goals/promise";
import type { Tone } from "../../wording/activity/event-sentence";
import { capitalised, count, quoted } from "../../wording/count";
import { unkeptResults } from "./report-criterion";

/** Worst first, which is the order that they are shown in. */
const standings = {
  broken: { tone: "bad", label: "Broken" },
  "was-broken": { tone: "bad", label: "Broken before this work" },
  unsure: { tone: "attention", label: "Could not check" },
  retired: { tone: "attention", label: "Retired" },
  followed: { tone: "attention", label: "Holds, with new steps" },
  waiting: { tone: "neutral", label: "Not checked yet" },
  holds: { tone: "good", label: "Holds" },
} as const;
type Standing = keyof typeof standings;

export type ChangedLines = { old: string[]; fresh: string[] };

export type PromiseReport = {
  id: string;
  text: string;
  standing: Standing;
  tone: Tone;
  label: string;
  steps: string[];
  /** The lines that go and those that come, where its steps follow the work. */
  changedLines?: ChangedLines;
  before: CheckRun;
  /** The latest run on this goal's work. `kept` says whether that work was. */
  run: CheckRun | null;
  kept: boolean;
};

/** `gaps` are for "What was not checked". */
export type PromisesReport = { sentence: string; each: PromiseReport[]; gaps: string[] };

/** A goal is held only to the promises that were true when it began. */
export function reportPromises(goal: Goal): PromisesReport {
  // One that the owner retired meanwhile, on the project's page, is not run again.
  const held = goal.promises.filter(
    ({ before, after, retired }) => retired || (isPass(before) && (after !== null || !goal.finalCheck)),
  );
  const order = Object.keys(standings);
  const each = goal.promises
    .filter((promise) => held.includes(promise) || standingAfter(promise.before) === "broken")
    .map((promise) => reportPromise(goal, promise))
    .toSorted((first, second) => order.indexOf(first.standing) - order.indexOf(second.standing));
  const gaps = [
    ...goal.promises.filter((promise) => !held.includes(promise)).map(notHeldSentence),
    ...each.filter(({ standing }) => standing === "unsure").map(({ text }) => `We could not check ${named(text)}.`),
  ];
  return { sentence: summary(each, Boolean(goal.finalCheck)), each, gaps };
}

function reportPromise(goal: Goal, promise: HeldPromise): PromiseReport {
  const { id, text, check, followed, before, after, retired } = promise;
  const tried = unkeptResults(goal)?.promises.find((each) => each.id === id)?.run;
  const run = tried ?? after;
  const plain = retired ? "retired" : isPass(before) ? standingAfter(run) : "was-broken";
  const standing = plain === "holds" && followed ? "followed" : plain;
  const steps = shownSteps({ check: followed ?? check });
  const changedLines = standing === "followed" ? linesChanged(check, followed ?? null) : undefined;
  const sentence = (changedLines && followed?.sentence) || text;
  if (sentence !== text) {
    changedLines?.old.unshift(text);
    changedLines?.fresh.unshift(sentence);
  }
  return { id, text: sentence, standing, ...standings[standing], steps, changedLines, before, run, kept: !tried };
}

function linesChanged(...checks: (Check | null)[]): ChangedLines {
  const [was = [], is = []] = checks.map((check) => [
    ...setUpsOf(check).flatMap(({ steps }) => steps),
    ...shownSteps({ check }),
  ]);
  const onlyIn = (lines: string[], others: string[]): string[] => [
    ...new Set(lines.filter((line) => !others.includes(line))),
  ];
  const [old, fresh] = [onlyIn(was, is), onlyIn(is, was)];
  // The same lines in another order.
  return old.length + fresh.length > 0 ? { old, fresh } : { old: was, fresh: is };
}

function standingAfter(run: CheckRun | null): Standing {
  if (!run) return "waiting";
  if (isPass(run)) return "holds";
  return run.outcome === "red" && !run.unreliable ? "broken" : "unsure";
}

function isPass({ outcome, unreliable }: CheckRun): boolean {
  return outcome === "green" && !unreliable;
}

function summary(promises: PromiseReport[], isFinal: boolean): string {
  const amount = (wanted: Standing): number => promises.filter(({ standing }) => standing === wanted).length;
  const [holds, broken] = [amount("holds") + amount("followed"), amount("broken")];
  const allHold = `${holds === 1 ? "It still holds" : "They still hold"}${isFinal ? "" : " so far"}.`;
  const someHold = `${capitalised(count(broken, "is", "are"))} broken by the work so far.`;
  return [
    holds + broken > 0 && `We checked ${count(holds + broken, "promise")}. ${broken > 0 ? someHold : allHold}`,
    amount("followed") > 0 &&
      `The steps of ${count(amount("followed"), "promise")} follow what this work renamed or moved.`,
    amount("was-broken") > 0 &&
      `${capitalised(count(amount("was-broken"), "promise was", "promises were"))} broken before this work.`,
    amount("unsure") > 0 && `We could not check ${count(amount("unsure"), "promise")}.`,
    amount("waiting") > 0 && `Each try must keep ${count(amount("waiting"), "promise")}.`,
    amount("retired") > 0 && `You let this goal retire ${count(amount("retired"), "promise")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function notHeldSentence({ text, before }: HeldPromise): string {
  if (isPass(before)) return `This work was not held to ${named(text)}. It was not part of the last check.`;
  const isRed = before.outcome === "red" && !before.unreliable;
  const why = isRed ? "It did not hold before this work." : "We could not check it before this work.";
  return [`This work was not held to ${named(text)}.`, why, before.cause].filter(Boolean).join(" ");
}

function named(text: string): string {
  return `the promise ${quoted(text, limits.criterionCharacters)}`;
}
