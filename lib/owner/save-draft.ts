import { relistCriteria } from "../model/check-up";
import type { Goal, GoalFields } from "../model/goal";
import { type LoopDesign, loopCaps, loopDesignSchema } from "../model/loop-design";
import { fail, ok, type Result } from "../model/problem";
import { parseCriteria } from "../words/parse-criteria";
import { checkCriteria, checkGoalText } from "./check-text";
import { steerGoal } from "./steer-goal";

export type DraftEdits = {
  text?: string;
  /** As typed or pasted: an entry may hold several lines, with bullets, numbers or checkboxes. */
  criteria?: string[];
  /** For each entry of `criteria`, the words that it had before. Without it, entries go by their place. */
  was?: string[];
  design?: Pick<LoopDesign, "action" | "maxIterations" | "maxRepeats">;
};

const { iterations, repeats } = loopCaps;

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
    const criteria = typed ? relistCriteria(goal.criteria, typed.value, reworded(goal, edits)) : goal.criteria;
    return ok({ set: { text: text.value, criteria, design: design.data, ...callOffJobs(goal) } });
  });
}

/** Saving while the worker is still drafting calls that off: what the owner typed wins. */
export function callOffJobs({ drafting }: Goal): Partial<GoalFields> {
  return { drafting: drafting?.state === "running" ? null : drafting, stepDrafting: null };
}

function reworded(goal: Goal, { criteria = [], was }: DraftEdits): Map<string, string> {
  const earlier = was ?? goal.criteria.map(({ text }) => text);
  const listed = parseCriteria(criteria.join("\n"));
  return new Map(
    criteria.flatMap((entry, index): [string, string][] => {
      const [text, old] = [parseCriteria(entry)[0], earlier[index]];
      return text && old && !listed.includes(old) ? [[text, old]] : [];
    }),
  );
}
