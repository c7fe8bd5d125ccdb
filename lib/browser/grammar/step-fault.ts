import type { StepFault } from "../../domain/projects/plain-step";

/** For places that have only a line of text, where the step editor would show the suggestion as a button. */
export function stepFaultWords({ step, sentence, suggestion }: StepFault): string {
  return `Step ${step}: ${sentence}${suggestion ? ` Try this: ${suggestion}.` : ""}`;
}
