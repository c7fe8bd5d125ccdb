import type { CheckRun, Criterion } from "../../domain/goals/criterion";
import { plainStepsOf } from "../../domain/goals/step-drafting";
import type { Tone } from "../../wording/activity/event-sentence";
import { linesOf } from "../../wording/typed/parse-criteria";
import { readStep } from "./read-steps";
import { splitSteps } from "./split-steps";
import { writeStep } from "./write-step";

const inQuotes = /["“”„«»「『'‘](.+?)["“”«»」』'’](?=[\s,]|$)/gu;

/** Steps as they are stored: one a line, in tidy form, unless that would change a letter of what the owner quoted. */
export function tidySteps(typed: string): string[] {
  return stepLines(typed).map((line) => {
    const read = readStep(line);
    const tidy = read.ok ? writeStep(read.step) : line;
    return [...line.matchAll(inQuotes)].every(([, words = ""]) => tidy.includes(words)) ? tidy : line;
  });
}

/** Where we cannot even guess at a step, we cannot tell its numbering from its words, and the line stays whole. */
function stepLines(typed: string): string[] {
  return linesOf(typed).flatMap((line) => {
    const steps = splitSteps([line]);
    const [only, ...others] = steps.slice(0, 2).map(readStep);
    return only && others.length === 0 && !only.ok && !only.suggestion ? [line] : steps;
  });
}

/** A tester's steps are stored as it wrote them, and read better tidy. */
export function shownSteps(checked: Pick<Criterion, "check">): string[] {
  return tidySteps(plainStepsOf(checked).join("\n"));
}

/** The text with one step, which counts from 1, put in other words. */
export function replaceStep(typed: string, step: number, line: string): string {
  return stepLines(typed)
    .toSpliced(step - 1, 1, line)
    .join("\n");
}

export type TrialWords = { tone: Tone; title: string; sentence: string };

/** What a run on the app as it is means, before any work is done. */
export function trialWords({ outcome, stoppedAt, cause, next, unreliable }: CheckRun): TrialWords {
  if (unreliable) {
    const sentence = "They gave two different answers on the same app, so they would prove nothing.";
    return { tone: "attention", title: "These steps are unreliable.", sentence };
  }
  if (outcome === "green") {
    const sentence = "So it would prove nothing about new work. Look for something that is not there yet.";
    return { tone: "attention", title: "Passes already.", sentence };
  }
  if (outcome === "red") {
    const title = `Fails${stoppedAt ? ` at step ${stoppedAt.step}` : ""} before the work.`;
    const advice = "That is right if your goal changes this. If it does not, change the steps first.";
    return { tone: "neutral", title, sentence: [stoppedAt?.sentence, advice].filter(Boolean).join(" ") };
  }
  return stoppedAt
    ? { tone: "attention", title: `We could not check step ${stoppedAt.step}.`, sentence: stoppedAt.sentence }
    : { tone: "attention", title: "We could not try these steps.", sentence: [cause, next].filter(Boolean).join(" ") };
}
