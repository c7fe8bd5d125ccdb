import type { Criterion } from "../../domain/goals/criterion";
import type { Goal } from "../../domain/goals/goal";
import type { HeldPromise } from "../../domain/goals/promise";
import type { Attempt, Task } from "../../domain/goals/task";
import { db } from "../database/database";
import { replaceRows } from "../database/replace-rows";
import { toRow } from "../database/rows";
import type { Prisma } from "../generated/client";
import { type GoalRound, type PlacedRun, replaceRuns } from "./check-runs";

type RoundOfGoal = { goalId: string; round: GoalRound };
type Lists = Partial<Pick<Goal, "criteria" | "tasks" | "promises">>;

const moments = ["before", "after"] as const;

/** A list that is not given stays as it is. */
export async function writeLists(where: RoundOfGoal, { criteria, tasks, promises }: Lists): Promise<void> {
  if (criteria) await writeCriteria(where, criteria);
  if (tasks) await writeTasks(where, tasks);
  if (promises) await writePromises(where, promises);
}

async function writeCriteria(where: RoundOfGoal, criteria: Criterion[]): Promise<void> {
  const rows = criteria.map((criterion) => ({ ...criterion, ...where }));
  await replaceRows({ table: "Criterion", where, key: "number" }, rows);
  const runs = criteria.flatMap((each) =>
    moments.map((moment) => ({ ...where, criterion: each.number, moment, run: each[moment] })),
  );
  await replaceRuns({ ...where, attempt: null, promiseId: null }, runs);
}

function writeTasks(where: RoundOfGoal, tasks: Task[]): Promise<void> {
  const rows = tasks.map((task, position) => ({ ...task, ...where, position }));
  return replaceRows({ table: "Task", where, key: "number" }, rows);
}

async function writePromises(where: RoundOfGoal, promises: HeldPromise[]): Promise<void> {
  const rows = promises.map(({ id, retired, check, followed }, position) => {
    // The steps that first proved it are in the promise's own row.
    const heldTo = check?.kind === "steps" && check.isFollowed ? check : null;
    return { ...where, promiseId: id, position, retired, check: heldTo, followed };
  });
  await replaceRows({ table: "GoalPromise", where, key: "promiseId" }, rows);
  const runs = promises.flatMap((each) =>
    moments.map((moment) => ({ ...where, promiseId: each.id, moment, run: each[moment] })),
  );
  await replaceRuns({ ...where, attempt: null, criterion: null }, runs);
}

export async function writeEarlierRound(goalId: string, earlier: Goal["earlierRound"]): Promise<void> {
  const { criteria = [], tasks = [], promises = [], ...rest } = earlier ?? {};
  const rows = earlier ? [{ goalId, ...rest }] : [];
  await replaceRows({ table: "EarlierRound", where: { goalId }, key: "goalId" }, rows);
  await writeLists({ goalId, round: "earlier" }, { criteria, tasks, promises });
}

export async function writeAttempt(goalId: string, attempt: Attempt): Promise<void> {
  const { checks = [], promises = [], ...rest } = attempt.results ?? {};
  const fields = { ...attempt, goalId, results: attempt.results && rest };
  const row = toRow<Prisma.AttemptUncheckedCreateInput>(fields, ["results", "stuck", "scan"]);
  const where = { goalId_number: { goalId, number: attempt.number } };
  await db().attempt.upsert({ where, create: row, update: row, select: { number: true } });

  const place = { goalId, round: "current", attempt: attempt.number, moment: "attempt" } as const;
  const runs: PlacedRun[] = [
    ...checks.map(({ criterion, run }) => ({ ...place, criterion, run })),
    ...promises.map(({ id, run }) => ({ ...place, promiseId: id, run })),
  ];
  await replaceRuns(place, runs);
}

export async function dropAttemptsAfter(goalId: string, number: number): Promise<void> {
  const data = toRow<Prisma.AttemptUpdateManyMutationInput>({ state: "dropped", results: null }, ["results"]);
  await db().attempt.updateMany({ where: { goalId, number: { gt: number } }, data });
  await db().checkRun.deleteMany({ where: { goalId, attempt: { gt: number } } });
}
