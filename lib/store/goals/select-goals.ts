import { type Goal, type GoalSummary, goalSchema, goalSummarySchema } from "../../domain/goals/goal";
import { type RowParts, selectWithParts } from "../database/select-with-parts";
import { Prisma } from "../generated/client";
import { joinParts } from "./join-parts";
import { readGoal } from "./read-goal";

const ofGoal = "goalId = Goal.id";
const ofCurrentRound = `${ofGoal} AND round = 'current'`;

const summaryParts: RowParts = {
  draft: { table: "Draft", where: ofGoal, order: "goalId" },
  proposals: { table: "Proposal", where: ofGoal, order: "createdAt, rowid" },
  criteria: { table: "Criterion", where: ofCurrentRound, order: "number" },
  tasks: { table: "Task", where: ofCurrentRound, order: "position" },
  runs: {
    table: "CheckRun",
    where: `${ofCurrentRound} AND attempt IS NULL AND criterion IS NOT NULL`,
    order: "criterion",
  },
};

const wholeParts: RowParts = {
  ...summaryParts,
  criteria: { table: "Criterion", where: ofGoal, order: "number" },
  tasks: { table: "Task", where: ofGoal, order: "position" },
  runs: { table: "CheckRun", where: ofGoal, order: "criterion, rowid" },
  promises: { table: "GoalPromise", where: ofGoal, order: "position" },
  promised: { table: "AppPromise", where: `id IN (SELECT promiseId FROM GoalPromise WHERE ${ofGoal})`, order: "id" },
  attempts: { table: "Attempt", where: ofGoal, order: "number" },
  earlierRound: { table: "EarlierRound", where: ofGoal, order: "goalId" },
};

export async function selectGoal(id: string): Promise<Goal | null> {
  const [row] = await selectWithParts({ table: "Goal", parts: wholeParts }, Prisma.sql`WHERE id = ${id}`);
  return row ? readGoal(goalSchema, joinParts(row)) : null;
}

/** `rest` is the SQL that picks and orders them. */
export async function selectSummaries(rest: Prisma.Sql): Promise<GoalSummary[]> {
  const rows = await selectWithParts({ table: "Goal", omit: ["baseline", "lastKept"], parts: summaryParts }, rest);
  return rows.map((row) => readGoal(goalSummarySchema, joinParts(row)));
}
