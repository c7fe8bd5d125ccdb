import { z } from "zod";
import type { TypedSteps } from "@/lib/owner/goals/draft/check-steps";
import type { TypedSetUp } from "@/lib/owner/goals/draft/typed-set-ups";

/** Every value of a field that a form repeats, in the order of the page. */
export function readAll(form: FormData, name: string): string[] {
  return z.string().array().parse(form.getAll(name));
}

/** What the step editors of a form posted. */
export function readTypedSteps(form: FormData): TypedSteps[] {
  const steps = readAll(form, "steps");
  const byEye = readAll(form, "byEye");
  return readAll(form, "criterion").map((criterion, index) => ({
    criterion,
    steps: steps[index] ?? "",
    isByEye: byEye.includes(criterion),
  }));
}

export function readTypedSetUps(form: FormData): TypedSetUp[] {
  const steps = readAll(form, "setUpSteps");
  return readAll(form, "setUp").map((name, index) => ({ name, steps: steps[index] ?? "" }));
}
