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
  /** Its replay, as far as the steps got. Empty where there is none, or it would only repeat `picture`. */
  frames: ReplayFrame[];
};

/** `place` is as in "Step 2 of 5", and `picture` is an id. */
export type ReplayFrame = {
  place: string;
  step: string;
  tone: Tone;
  sentence: string;
  picture: string | null;
  alt: string;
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
    frames: run?.replay && run.replay.length > 1 ? framesOf(run, steps, seen) : [],
  };
}

function framesOf({ replay = [], stoppedAt }: CheckRun, steps: string[], seen: string): ReplayFrame[] {
  return replay.map((picture, index) => {
    const [step, stop] = [steps[index] ?? "", stoppedAt?.step === index + 1 ? stoppedAt : null];
    return {
      place: `Step ${index + 1} of ${steps.length}`,
      step,
      tone: stop ? "bad" : "good",
      sentence: stop?.sentence ?? "",
      picture,
      alt: `Your app ${seen}, at step ${index + 1}: ${step}`,
    };
  });
}

function happened({ outcome, unreliable, stoppedAt, cause }: CheckRun, steps: string[]): string {
  if (unreliable) return "It gave two different answers.";
  if (outcome !== "green" || cause) return stoppedAt?.sentence ?? cause ?? "";
  return steps.length > 1
    ? `We went through ${steps.length === 2 ? "both steps" : `all ${count(steps.length, "step")}`}.`
    : "";
}
