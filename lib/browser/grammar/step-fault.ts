/** What is wrong with a step, which counts from 1. `suggestion` is a whole line to put in its place. */
export type StepFault = { step: number; sentence: string; suggestion: string | null };

/** For places that have only a line of text, where the step editor would show the suggestion as a button. */
export function stepFaultWords({ step, sentence, suggestion }: StepFault): string {
  return `Step ${step}: ${sentence}${suggestion ? ` Try this: ${suggestion}.` : ""}`;
}
