import { relistCriteria } from "../model/check-up";
import { type LoopDesign, loopCaps, loopDesignSchema } from "../model/loop-design";
import { fail, ok, type Result } from "../model/problem";
import { checkCriteria, checkGoalText } from "./check-text";
import { steerGoal } from "./steer-goal";

export type DraftEdits = {
  text?: string;
  /** As typed or pasted: an entry may hold several lines, with bullets, numbers or checkboxes. */
  criteria?: string[];
  design?: Pick<LoopDesign, "action" | "maxIterations" | "maxRepeats">;
};

const { iterations, repeats } = loopCaps;

/** Saving while the architect is still drafting calls that off: what the owner typed wins. */
export function saveDraft(goalId: string, edits: DraftEdits): Promise<Result> {
  return steerGoal(goalId, ["draft"], async (goal) => {
    const text = checkGoalText(edits.text ?? goal.text);
    if (!text.ok) return text;
    const typed = edits.criteria && checkCriteria(edits.criteria);
    if (typed && !typed.ok) return typed;
    const design = loopDesignSchema.safeParse({ ...goal.design, ...edits.design });
    if (!design.success) {
      return fail(
        "One of the limits is not a number that we can use.",
        `Choose ${iterations.min} to ${iterations.max} tries, and ${repeats.min} to ${repeats.max} repeats.`,
      );
    }
    const criteria = typed ? relistCriteria(goal.criteria, typed.value) : goal.criteria;
    const drafting = goal.drafting?.state === "running" ? null : goal.drafting;
    return ok({ set: { text: text.value, criteria, design: design.data, drafting } });
  });
}
