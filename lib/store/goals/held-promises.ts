import { checkRunSchema } from "../../domain/goals/criterion";
import type { PromiseEnding, RunsByGoal } from "../../domain/goals/promise";
import { db } from "../database/database";
import { type StoredRow, selectWithParts } from "../database/select-with-parts";
import { Prisma } from "../generated/client";
import { runOf } from "./check-runs";

// Each goal is held to nearly every promise, so lists of goals leave promises out, and these give what is asked of them.

export function listPromiseEndings(projectId: string): Promise<PromiseEnding[]> {
  return db().$queryRaw`
    SELECT id, text, held.goalId FROM AppPromise JOIN GoalPromise AS held ON promiseId = id
    WHERE projectId = ${projectId} AND retired AND round = 'current' ORDER BY position`;
}

/** By promise. A run that cannot be read is left out. */
export async function listRunsInGoals(projectId: string): Promise<Map<string, RunsByGoal>> {
  const where = "promiseId = AppPromise.id AND moment IN ('before', 'after') AND +round = 'current'";
  const omit = ["id", "round", "attempt", "criterion", "promiseId", "commit", "at"];
  const parts = { runs: { table: "CheckRun", where, order: "rowid", omit } } as const;
  const promises = await selectWithParts({ table: "AppPromise", parts }, Prisma.sql`WHERE projectId = ${projectId}`);
  return new Map(promises.map(({ id, runs }) => [String(id), byGoal(runs as StoredRow[])]));
}

function byGoal(rows: StoredRow[]): RunsByGoal {
  const runs: RunsByGoal = new Map();
  for (const row of rows) {
    const inGoal = runs.get(String(row.goalId)) ?? {};
    inGoal[row.moment === "before" ? "before" : "after"] = checkRunSchema.safeParse(runOf(row)).data;
    runs.set(String(row.goalId), inGoal);
  }
  return runs;
}
