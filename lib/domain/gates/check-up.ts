import { z } from "zod";
import { type Criterion, newCriterion } from "../goals/criterion";
import { problemSchema } from "../problem";
import { verdictSchema } from "./verdict";

/** A project's latest check-up. While it runs, `verdicts` are those so far. */
export const checkUpSchema = z.object({
  projectId: z.string(),
  state: z.enum(["running", "finished", "failed"]),
  /** It is running, and waits for the one-time install of a stand-in. */
  isInstalling: z.boolean().optional(),
  verdicts: z.array(verdictSchema),
  problem: problemSchema.nullable(),
  startedAt: z.date(),
});
export type CheckUp = z.infer<typeof checkUpSchema>;

/**
 * A fresh list. A criterion that "Fix this" wrote, or that is judged by eye, keeps its check for as long as it keeps its words. Steps, and their
 * trial, outlive a change of words too, marked with the words that they were written for. `reworded` leads
 * from the new words to the old.
 */
export function relistCriteria(
  earlier: Criterion[],
  texts: string[],
  reworded = new Map<string, string>(),
): Criterion[] {
  return texts.map((text, index) => {
    const same = earlier.find((criterion) => criterion.text === text && !criterion.withdrawn);
    if (same?.check?.kind === "finding" || same?.check?.kind === "by-eye")
      return newCriterion(index + 1, text, same.check);
    const old = same ?? earlier.find((criterion) => criterion.text === reworded.get(text));
    if (old?.check?.kind !== "steps") return newCriterion(index + 1, text);
    const stepsFor = old.stepsFor ?? old.text;
    return { ...newCriterion(index + 1, text, old.check), before: old.before, ...(stepsFor !== text && { stepsFor }) };
  });
}
