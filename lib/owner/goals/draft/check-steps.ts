import { isDeepStrictEqual } from "node:util";
import { readSteps } from "../../../browser/grammar/read-steps";
import { shownSteps, tidySteps } from "../../../browser/grammar/typed-steps";
import type { Criterion } from "../../../domain/goals/criterion";
import { limits } from "../../../domain/goals/limits";
import { plainStepsOf } from "../../../domain/goals/step-drafting";
import { fail, ok, type Result } from "../../../domain/problem";
import { quoted } from "../../../wording/count";
import { tooLong } from "../../../wording/typed/too-long";

/** One box of the editor. `criterion` is its words, so that a stale page cannot give steps to the wrong one. */
export type TypedSteps = { criterion: string; steps: string; isByEye?: boolean };

const listChanged = fail("The list has changed since you opened this page.", "Have a look at it, then save again.");

/** The criteria with the owner's steps. Lines that are not understood are kept, so that saving loses nothing. */
export function withTypedSteps(
  criteria: Criterion[],
  typed: TypedSteps[],
  isOpen: (criterion: Criterion) => boolean,
): Result<Criterion[]> {
  let next = criteria;
  for (const box of typed) {
    const criterion = next.find((each) => each.text === box.criterion && isOpen(each));
    if (!criterion) return listChanged;
    if (box.isByEye) {
      next = next.map((each) =>
        each === criterion ? { ...each, check: { kind: "by-eye" }, before: null, stepsFor: undefined } : each,
      );
      continue;
    }
    const steps = checkStepLimits(box);
    if (!steps.ok) return steps;
    next = next.map((each) => (each === criterion ? withSteps(each, steps.value) : each));
  }
  return ok(next);
}

/** Refuses the first step that is not understood. Nothing may be spent on one. */
export function checkUnderstood(criteria: Criterion[]): Result {
  for (const criterion of criteria) {
    const steps = plainStepsOf(criterion);
    const [fault] = steps.length > 0 ? readSteps(steps).faults : [];
    if (!fault) continue;
    const meant = fault.suggestion ? ` Did you mean: ${fault.suggestion}?` : "";
    return fail(`Step ${fault.step} for ${quoted(criterion.text, 60)} needs a change.`, fault.sentence + meant);
  }
  return ok();
}

function checkStepLimits({ criterion, steps: text }: TypedSteps): Result<string[]> {
  const named = quoted(criterion, 60);
  const tooMany = fail(`${named} has more than ${limits.steps} steps.`, "Split it into two things to prove.");
  if (text.length > 2 * limits.steps * limits.stepCharacters) return tooMany;
  const steps = tidySteps(text);
  if (steps.length > limits.steps) return tooMany;
  const long = steps.findIndex((step) => step.length > limits.stepCharacters);
  return long === -1 ? ok(steps) : tooLong(`Step ${long + 1} for ${named}`, limits.stepCharacters);
}

/** A run speaks only for the steps that were run. */
function withSteps(criterion: Criterion, steps: string[]): Criterion {
  const check = steps.length > 0 ? ({ kind: "steps", author: "owner", steps } as const) : null;
  const isSame = isDeepStrictEqual(steps, shownSteps(criterion));
  return isSame ? { ...criterion, check } : { ...criterion, check, before: null, stepsFor: undefined };
}
