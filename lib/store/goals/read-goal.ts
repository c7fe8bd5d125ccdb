import type { z } from "zod";
import { noUsage } from "../../domain/builders/builder";
import { currentFinalCheck } from "../../domain/goals/final-check";
import { type Goal, type GoalSummary, goalSchema } from "../../domain/goals/goal";
import { defaultLoopDesign } from "../../domain/goals/loop-design";
import type { Problem } from "../../domain/problem";

const unreadableGoal: Problem = {
  cause: "We cannot read part of our record of this goal, so we cannot go on with it.",
  next: "Your app is not harmed, and any work that you added stays in it. Start this goal again, or throw it away.",
  remedy: "rebuild",
};

/** What stands in for a column that cannot be read, where that is neither null nor an empty list. */
const blanks: Partial<Record<string, unknown>> = {
  phase: "preparing",
  design: defaultLoopDesign,
  builder: { kind: "connected" },
  usage: { ...noUsage, cost: null },
} satisfies Partial<Goal>;

/**
 * A goal's row as every reader gets it. A final check of earlier work, or of another list, is left out. A row that cannot be
 * read whole comes as a blocked goal that says so, with the columns that can be read: no list breaks, and no step runs.
 */
export function readGoal<Read extends GoalSummary>(schema: z.ZodType<Read>, row: Record<string, unknown>): Read {
  const read = schema.safeParse(row);
  if (read.success) return { ...read.data, finalCheck: currentFinalCheck(read.data) };

  const columns = Object.entries(goalSchema.shape).map(([name, column]) => {
    const candidates = [row[name], blanks[name], null, [], 0, false, "", new Date(0)];
    return [name, candidates.find((value) => column.safeParse(value).success)];
  });
  const details = `Cannot be read: ${[...new Set(read.error.issues.map(({ path }) => String(path[0])))].join(", ")}`;
  const standing =
    row.state === "discarded"
      ? { state: "discarded" }
      : { state: "blocked", stopReason: null, problem: { ...unreadableGoal, details } };
  return schema.parse({
    ...Object.fromEntries(columns),
    ...standing,
    draft: null,
    finalCheck: null,
    unreadable: true,
  });
}
