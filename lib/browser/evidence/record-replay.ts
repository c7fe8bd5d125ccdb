import type { Picture } from "../../domain/picture";
import { takeFrame } from "../pictures/take-picture";
import type { StepObserver } from "../steps/step-observer";
import { isCheck, type PlainStep } from "../verbs";

/** `frames` takes the run's own picture, which is that of the step where it stopped, or of its last check. */
export function recordReplay(steps: PlainStep[]): {
  observer: StepObserver;
  frames: (ending: Picture | null) => (Picture | null)[];
} {
  const taken: (Picture | null)[] = [];
  const lastCheck = steps.findLastIndex(isCheck);
  let endingAt: number | null = null;
  return {
    observer: {
      async after({ index, step, screen, watch: { page } }, outcome) {
        const isEnding = !outcome.ok || index === lastCheck;
        if (isEnding) endingAt = index;
        // What an action pointed at may have gone with it. A page that is moving on has no picture.
        const mark = isCheck(step) ? outcome.mark : null;
        const isBlank = page.url() === "about:blank";
        taken[index] = isEnding || isBlank ? null : await takeFrame(page, screen, mark).catch(() => null);
      },
    },
    frames: (ending) => taken.map((frame, index) => (index === endingAt ? ending : frame)),
  };
}
