import { z } from "zod";
import type { TypedSteps } from "@/lib/owner/goals/draft/check-steps";

/** Every value of a field that a form repeats, in the order of the page. */
export function readAll(form: FormData, name: string): string[] {
  return z.string().array().parse(form.getAll(name));
}

/** What the step editors of a form posted. */
export function readTypedSteps(form: FormData): TypedSteps[] {
  const steps = readAll(form, "steps");
  return readAll(form, "criterion").map((criterion, index) => ({ criterion, steps: steps[index] ?? "" }));
}
