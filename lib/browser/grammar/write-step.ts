import { capitalised } from "../../wording/count";
import { type PlainStep, verbOf } from "../verbs";

const screenWords = { phone: "on a phone", desktop: "on a computer" };

/** The tidy form of a step. Reading it gives the same step back. */
export function writeStep(step: PlainStep): string {
  const parts = [verbOf(step).write(step), step.screen && screenWords[step.screen]];
  return capitalised(parts.filter(Boolean).join(" "));
}
