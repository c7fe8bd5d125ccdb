import type { CheckRun } from "../../../domain/goals/criterion";
import type { CriterionReport } from "../../../engine/report/report-criterion";
import type { PromiseReport } from "../../../engine/report/report-promises";
import type { Tone } from "../../../wording/activity/event-sentence";
import { count } from "../../../wording/count";
import { runWords } from "./evidence-words";

/** One side of a before and after, as the screens and the report file both say it. */
export type Pane = {
  when: string;
  tone: Tone;
  label: string;
  /** What happened, in a sentence or two. It may be empty. */
  sentence: string;
  picture: { id: string; alt: string } | null;
  /** The step that it stopped at, counting from 1, and the words that mark that step. */
  stop: { step: number; note: string } | null;
};

const moments = {
  before: { when: "Before", seen: "before the work", note: "Stopped here before" },
  after: { when: "After", seen: "after the work", note: "Stops here now" },
  try: { when: "Latest try", seen: "on the latest try", note: "Latest try stops here" },
} as const;

export function criterionPanes({ before, after, latestTry, steps }: CriterionReport): [Pane, Pane] {
  return [paneOf(before, "before", steps), paneOf(latestTry ?? after, latestTry ? "try" : "after", steps)];
}

export function promisePanes({ before, run, kept, steps }: PromiseReport): [Pane, Pane] {
  return [paneOf(before, "before", steps), paneOf(run, kept ? "after" : "try", steps)];
}

function paneOf(run: CheckRun | null, moment: keyof typeof moments, steps: string[]): Pane {
  const { when, seen, note } = moments[moment];
  const sentence = run ? happened(run, steps) : "";
  const step = run?.stoppedAt?.step;
  const shows = step ? `It stopped at step ${step}: ${steps[step - 1] ?? ""}` : `The last step was: ${steps.at(-1)}`;
  const alt = steps.length > 0 ? `Your app ${seen}. ${shows}` : `Your app ${seen}`;
  return {
    when,
    ...runWords(run, moment === "before" ? "before" : "after"),
    sentence,
    picture: run?.picture ? { id: run.picture, alt } : null,
    stop: step ? { step, note } : null,
  };
}

function happened({ outcome, unreliable, stoppedAt, cause }: CheckRun, steps: string[]): string {
  if (unreliable) return "It gave two different answers.";
  if (outcome !== "green" || cause) return stoppedAt?.sentence ?? cause ?? "";
  return steps.length > 1
    ? `We went through ${steps.length === 2 ? "both steps" : `all ${count(steps.length, "step")}`}.`
    : "";
}
