import { isDeepStrictEqual } from "node:util";
import { relistCriteria } from "../../../domain/gates/check-up";
import type { Criterion } from "../../../domain/goals/criterion";
import type { GoalDraft } from "../../../domain/goals/draft";
import type { Goal } from "../../../domain/goals/goal";
import type { LoopDesign } from "../../../domain/goals/loop-design";
import { fail, ok, type Result } from "../../../domain/problem";
import { findGoal } from "../../../store/goals/goals";
import { linesOf, readRow } from "../../../wording/typed/parse-criteria";
import { readLimits, type TypedLimits } from "../../../wording/typed/read-limits";
import { steerGoal } from "../steer-goal";
import { checkCriteria, checkGoalText, refuseKey } from "./check-text";

export type DraftEdits = {
  text?: string;
  /** An entry of one line is kept as it is. One of several lines is a pasted list, whose markers go. */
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
    const typed = edits.criteria && checkCriteria(edits.criteria, (entry) => readEntry(goal, entry));
    if (typed && !typed.ok) return typed;
    const refusal = refuseKey([edits.text, ...(edits.criteria ?? [])].join("\n"));
    if (refusal) return refusal;
    const limits = readLimits(edits.limits ?? {});
    if (!limits.ok) return limits;
    const start = edits.start ? readStart(edits.start) : ok({});
    if (!start.ok) return start;
    const design = { ...goal.design, ...start.value, action: edits.action ?? goal.design.action, ...limits.value };
    const criteria = typed ? relistCriteria(goal.criteria, typed.value, reworded(goal, edits)) : goal.criteria;
    const listedFor = goalOfList(goal, text.value, criteria);
    return ok({ set: { text: text.value, criteria, design }, draft: { listedFor, ...callOffJobs(goal) } });
  });
}

/** The goal's own page. With the same words nothing is saved, so a list that is being paid for still arrives. */
export async function saveGoalText(goalId: string, typed: string): Promise<Result> {
  const [goal, text] = [await findGoal(goalId), checkGoalText(typed)];
  return goal?.state === "draft" && text.ok && text.value === goal.text ? ok() : saveDraft(goalId, { text: typed });
}

/** What is on the list already is not read again. A goal file can give a criterion several lines. */
function readEntry({ criteria }: Goal, entry: string): string[] {
  const saved = criteria.find(({ text }) => isDeepStrictEqual(linesOf(text), linesOf(entry)));
  return saved ? [saved.text] : readRow(entry);
}

/** The earlier words of the goal, for as long as the list that was made for them stays as it was. */
function goalOfList(goal: Goal, text: string, criteria: Criterion[]): string | null {
  const [before, after] = [goal.criteria, criteria].map((list) => list.map((criterion) => criterion.text));
  const earlier = goal.draft?.listedFor ?? goal.text;
  return criteria.length > 0 && isDeepStrictEqual(before, after) && earlier !== text ? earlier : null;
}

/** Saving while the worker is still drafting calls that off: what the owner typed wins. */
export function callOffJobs({ draft }: Goal): Partial<GoalDraft> {
  return { ...(draft?.drafting?.state === "running" && { drafting: null }), stepDrafting: null };
}

function readStart({ trigger, at }: NonNullable<DraftEdits["start"]>): Result<Partial<LoopDesign>> {
  if (trigger !== "schedule") return ok({ trigger });
  const startAt = new Date(at).getTime();
  if (Number.isNaN(startAt)) return fail("No time was given for the start.", "Pick a day and a time.");
  return startAt > Date.now() ? ok({ trigger, startAt }) : fail("That time has passed.", "Pick a later one.");
}

function reworded(goal: Goal, { criteria = [], was }: DraftEdits): Map<string, string> {
  const earlier = was ?? goal.criteria.map(({ text }) => text);
  const listed = criteria.flatMap((entry) => readEntry(goal, entry));
  return new Map(
    criteria.flatMap((entry, index): [string, string][] => {
      const [text, old] = [readEntry(goal, entry)[0], earlier[index]];
      return text && old && !listed.includes(old) ? [[text, old]] : [];
    }),
  );
}
