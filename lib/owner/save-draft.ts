import { relistCriteria } from "../model/check-up";
import type { Goal, GoalFields } from "../model/goal";
import type { LoopDesign } from "../model/loop-design";
import { fail, ok, type Result } from "../model/problem";
import { parseCriteria } from "../words/parse-criteria";
import { readLimits, type TypedLimits } from "../words/read-limits";
import { checkCriteria, checkGoalText } from "./check-text";
import { steerGoal } from "./steer-goal";

export type DraftEdits = {
  text?: string;
  /** As typed or pasted: an entry may hold several lines, with bullets, numbers or checkboxes. */
  criteria?: string[];
  /** For each entry of `criteria`, the words that it had before. Without it, entries go by their place. */
  was?: string[];
  action?: LoopDesign["action"];
  /** `at` is a local date and time, as a browser sends one. */
  start?: { trigger: LoopDesign["trigger"]; at: string };
  limits?: TypedLimits;
};

export function saveDraft(goalId: string, edits: DraftEdits): Promise<Result> {
  return steerGoal(goalId, ["draft"], async (goal) => {
    const text = checkGoalText(edits.text ?? goal.text);
    if (!text.ok) return text;
    const typed = edits.criteria && checkCriteria(edits.criteria);
    if (typed && !typed.ok) return typed;
    const limits = readLimits(edits.limits ?? {});
    if (!limits.ok) return limits;
    const start = edits.start ? readStart(edits.start) : ok({});
    if (!start.ok) return start;
    const design = { ...goal.design, ...start.value, action: edits.action ?? goal.design.action, ...limits.value };
    const criteria = typed ? relistCriteria(goal.criteria, typed.value, reworded(goal, edits)) : goal.criteria;
    return ok({ set: { text: text.value, criteria, design, ...callOffJobs(goal) } });
  });
}

/** Saving while the worker is still drafting calls that off: what the owner typed wins. */
export function callOffJobs({ drafting }: Goal): Partial<GoalFields> {
  return { drafting: drafting?.state === "running" ? null : drafting, stepDrafting: null };
}

function readStart({ trigger, at }: NonNullable<DraftEdits["start"]>): Result<Partial<LoopDesign>> {
  if (trigger !== "schedule") return ok({ trigger });
  const startAt = new Date(at).getTime();
  if (Number.isNaN(startAt)) return fail("No time was given for the start.", "Pick a day and a time.");
  return startAt > Date.now() ? ok({ trigger, startAt }) : fail("That time has passed.", "Pick a later one.");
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
