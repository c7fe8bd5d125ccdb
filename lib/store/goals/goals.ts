import { noUsage } from "../../domain/builders/builder";
import {
  type Goal,
  type GoalFields,
  type GoalSummary,
  goalSchema,
  goalStateSchema,
  goalSummarySchema,
  isClosed,
} from "../../domain/goals/goal";
import type { GoalChange } from "../../domain/goals/goal-change";
import { defaultLoopDesign, loopDesignSchema } from "../../domain/goals/loop-design";
import type { Problem } from "../../domain/problem";
import { redactAll } from "../../domain/secrets/redact-all";
import { db, transact } from "../database/database";
import { newId, readRows, toRow } from "../database/rows";
import type { Prisma } from "../generated/client";
import { getProject } from "../projects/projects";
import { spendAnswer } from "./proposals";
import { readGoal } from "./read-goal";

const optionalJson = [
  "stepDrafting",
  "drafting",
  "workspace",
  "baseline",
  "lastKept",
  "finalCheck",
  "problem",
  "landing",
  "wait",
  "handOver",
  "earlierRound",
  "wordsRead",
];
const proposals = { orderBy: { createdAt: "asc" } } as const;
const whole = { proposals, attempts: { orderBy: { number: "asc" } } } as const;
const closed = goalStateSchema.options.filter((state) => isClosed({ state }));
const open = goalStateSchema.options.filter((state) => !isClosed({ state }));

type NewGoal = Pick<Goal, "text"> & Partial<GoalFields & Pick<Goal, "id">>;

export async function insertGoal(projectId: string, fields: NewGoal): Promise<Goal> {
  const defaults: Partial<GoalFields> = {
    state: "draft",
    design: loopDesignSchema.parse({ ...defaultLoopDesign, ...(await getProject(projectId)).limits }),
    builder: { kind: "connected" },
    criteria: [],
    tasks: [],
    hints: [],
    wordsRead: [],
    cautions: [],
    usage: noUsage,
  };
  const data = toRow<Prisma.GoalUncheckedCreateInput>(
    { ...defaults, ...fields, id: fields.id ?? newId(), projectId },
    optionalJson,
  );
  return goalSchema.parse(await transact(() => db().goal.create({ data, include: whole })));
}

export async function findGoal(id: string): Promise<Goal | null> {
  const row = await db().goal.findUnique({ where: { id }, include: whole });
  return row && readGoal(goalSchema, row);
}

/** For an id that came from our own rows, where a missing goal is a fault. */
export async function getGoal(id: string): Promise<Goal> {
  return readGoal(goalSchema, await db().goal.findUniqueOrThrow({ where: { id }, include: whole }));
}

export async function findGoalRevision(id: string): Promise<number | undefined> {
  return (await db().goal.findUnique({ where: { id }, select: { revision: true } }))?.revision;
}

type GoalFilter = {
  projectId?: string;
  goalFileHash?: string;
  armed?: boolean;
  openOnly?: boolean;
  /** Open, or closed with a question that still waits. */
  unsettled?: boolean;
  changedSince?: Date;
  take?: number;
};

/** Newest first. */
export async function listGoals({
  openOnly,
  unsettled,
  changedSince,
  take,
  ...where
}: GoalFilter = {}): Promise<GoalSummary[]> {
  const rows = await db().goal.findMany({
    where: {
      ...where,
      // States are named, and not excluded, so that the index serves.
      state: where.armed ? "draft" : openOnly ? { in: open } : undefined,
      OR: unsettled ? [{ state: { in: open } }, { id: { in: await goalsWithQuestions() } }] : undefined,
      updatedAt: changedSince && { gte: changedSince },
    },
    omit: { baseline: true, lastKept: true, earlierRound: true },
    include: { proposals },
    orderBy: { createdAt: "desc" },
    take,
  });
  return rows.map((row) => readGoal(goalSummarySchema, row));
}

async function goalsWithQuestions(): Promise<string[]> {
  const waiting = await db().proposal.findMany({ where: { state: "pending" }, select: { goalId: true } });
  return waiting.map(({ goalId }) => goalId);
}

/** Goals that the engine has something to do for, oldest first. */
export async function listRunnableGoals(): Promise<{ id: string; projectId: string }[]> {
  return db().goal.findMany({
    where: {
      OR: [
        { state: "working", project: { state: "ready" } },
        { state: { in: closed }, tidied: false },
      ],
    },
    select: { id: true, projectId: true },
    orderBy: { createdAt: "asc" },
  });
}

/** Goals that stopped by themselves, and that no browser has announced yet. */
export async function listUnannouncedStops(): Promise<Pick<Goal, "id" | "problem">[]> {
  const where = { announced: false, state: { in: ["stopped", "blocked"] } };
  const columns = { id: true, problem: true } as const;
  return readRows(goalSchema.pick(columns), await db().goal.findMany({ where, select: columns }));
}

/** Takes a goal that cannot be read off the engine's list. One that was added to the app stays on record as added. */
export async function settleUnreadable(id: string, problem: Problem): Promise<void> {
  await transact(async () => {
    await db().goal.updateMany({
      where: { id, state: "working" },
      data: { state: "blocked", problem, announced: false },
    });
    await db().goal.updateMany({ where: { id, state: "accepted" }, data: { tidied: true } });
  });
}

export async function markAnnounced(id: string): Promise<void> {
  await transact(() => db().goal.updateMany({ where: { id }, data: { announced: true } }));
}

/** A state change and its events are one transaction. */
export async function applyGoalChange(goalId: string, change: GoalChange): Promise<void> {
  const { spends = [] } = change;
  // Only what the owner typed and the files of checks are stored as they came: the work depends on their every letter.
  const { attempt, events = [] } = redactAll({ attempt: change.attempt, events: change.events });
  const set = { ...change.set, ...redactAll({ problem: change.set?.problem, drafting: change.set?.drafting }) };
  const news = set.problem && set.stopReason !== "owner" && { announced: false };
  // Whatever it was waiting for, it no longer is.
  const moved = set.state && { wait: null };
  await transact(async () => {
    await db().goal.update({
      where: { id: goalId },
      data: toRow<Prisma.GoalUpdateInput>({ ...set, ...news, ...moved }, optionalJson),
      select: { id: true },
    });
    if (attempt) {
      const row = toRow<Prisma.AttemptUncheckedCreateInput>({ ...attempt, goalId }, ["results", "stuck", "scan"]);
      const where = { goalId_number: { goalId, number: attempt.number } };
      await db().attempt.upsert({ where, create: row, update: row, select: { number: true } });
    }
    if (change.dropsAttemptsAfter !== undefined) {
      const where = { goalId, number: { gt: change.dropsAttemptsAfter } };
      const data = toRow<Prisma.AttemptUpdateManyMutationInput>({ state: "dropped", results: null }, ["results"]);
      await db().attempt.updateMany({ where, data });
    }
    for (const proposalId of spends) await spendAnswer(proposalId);
    if (events.length > 0) await db().event.createMany({ data: events.map((event) => ({ goalId, event })) });
  });
}

/** Where a goal's repository is says nothing new about the goal, so it does not count as changed. */
export async function setGoalPlaces(
  { id, updatedAt }: Pick<Goal, "id" | "updatedAt">,
  places: Pick<Goal, "workspace" | "landing">,
): Promise<void> {
  const data = toRow<Prisma.GoalUpdateManyMutationInput>({ ...places, updatedAt }, optionalJson);
  await transact(() => db().goal.updateMany({ where: { id }, data }));
}

export async function deleteGoal(id: string): Promise<void> {
  await transact(() => db().goal.deleteMany({ where: { id } }));
}
