import { noUsage } from "../../domain/builders/builder";
import {
  type Goal,
  type GoalFields,
  type GoalSummary,
  goalSchema,
  goalStateSchema,
  isClosed,
} from "../../domain/goals/goal";
import type { GoalChange } from "../../domain/goals/goal-change";
import { defaultLoopDesign, loopDesignSchema } from "../../domain/goals/loop-design";
import type { Problem } from "../../domain/problem";
import { redactAll } from "../../domain/secrets/redact-all";
import { db, transact } from "../database/database";
import { newId, readRows, toRow } from "../database/rows";
import { Prisma } from "../generated/client";
import { getProject } from "../projects/projects";
import { spendAnswer } from "./proposals";
import { selectGoal, selectSummaries } from "./select-goals";
import { dropAttemptsAfter, writeAttempt, writeEarlierRound, writeLists } from "./write-parts";

const optionalJson = ["workspace", "baseline", "lastKept", "finalCheck", "problem", "landing", "wait", "handOver"];
const closed = goalStateSchema.options.filter((state) => isClosed({ state }));
const open = goalStateSchema.options.filter((state) => !isClosed({ state }));

type NewGoal = Pick<Goal, "text"> & Partial<GoalFields & Pick<Goal, "id">>;

export async function insertGoal(projectId: string, given: NewGoal): Promise<Goal> {
  const { id = newId(), state = "draft", criteria, tasks, promises, earlierRound, ...fields } = given;
  const defaults: Partial<GoalFields> = {
    design: loopDesignSchema.parse({ ...defaultLoopDesign, ...(await getProject(projectId)).limits }),
    builder: { kind: "connected" },
    hints: [],
    wordsRead: [],
    setUps: [],
    files: [],
    wishes: [],
    warnings: [],
    cautions: [],
    layers: [],
    reversals: [],
    usage: noUsage,
  };
  const data = toRow<Prisma.GoalUncheckedCreateInput>({ ...defaults, ...fields, id, projectId, state }, optionalJson);
  return transact(async () => {
    await db().goal.create({ data, select: { id: true } });
    if (state === "draft") await db().draft.create({ data: { goalId: id } });
    await writeLists({ goalId: id, round: "current" }, { criteria, tasks, promises });
    if (earlierRound) await writeEarlierRound(id, earlierRound);
    return getGoal(id);
  });
}

export function findGoal(id: string): Promise<Goal | null> {
  return selectGoal(id);
}

/** For an id that came from our own rows, where a missing goal is a fault. */
export async function getGoal(id: string): Promise<Goal> {
  const goal = await selectGoal(id);
  if (!goal) throw new Error(`There is no goal ${id}`);
  return goal;
}

export async function findGoalRevision(id: string): Promise<number | undefined> {
  return (await db().goal.findUnique({ where: { id }, select: { revision: true } }))?.revision;
}

type GoalFilter = {
  projectId?: string;
  goalFileHash?: string;
  armed?: true;
  openOnly?: boolean;
  /** Open, or closed with a question that still waits. */
  unsettled?: boolean;
  changedSince?: Date;
  take?: number;
};

/** Newest first. */
export function listGoals(filter: GoalFilter = {}): Promise<GoalSummary[]> {
  const { projectId, goalFileHash, armed, openOnly, unsettled, changedSince, take = -1 } = filter;
  const { sql, join } = Prisma;
  // States are named, and not excluded, so that the index serves.
  const isOpen = sql`state IN (${join(open)})`;
  const conditions = [
    sql`TRUE`,
    projectId !== undefined && sql`projectId = ${projectId}`,
    goalFileHash !== undefined && sql`goalFileHash = ${goalFileHash}`,
    armed && sql`id IN (SELECT goalId FROM Draft WHERE armed)`,
    openOnly && isOpen,
    unsettled && sql`(${isOpen} OR id IN (SELECT goalId FROM Proposal WHERE state = 'pending'))`,
    changedSince && sql`updatedAt >= ${changedSince}`,
  ];
  return selectSummaries(sql`WHERE ${join(conditions.filter(Boolean), " AND ")} ORDER BY createdAt DESC LIMIT ${take}`);
}

/** Goals that the engine has something to do for, oldest first. */
export async function listRunnableGoals(): Promise<{ id: string; projectId: string }[]> {
  return db().goal.findMany({
    where: {
      OR: [
        { state: "working", project: { state: "ready" } },
        { state: { in: closed }, phase: "tidying" },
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
    await db().goal.updateMany({ where: { id, state: "accepted" }, data: { phase: "finished" } });
  });
}

export async function markAnnounced(id: string): Promise<void> {
  await transact(() => db().goal.updateMany({ where: { id }, data: { announced: true } }));
}

/** A state change and its events are one transaction. */
export async function applyGoalChange(goalId: string, change: GoalChange): Promise<void> {
  const { criteria, tasks, promises, earlierRound, ...set } = change.set ?? {};
  const { draft, spends = [] } = change;
  // Only what the owner typed and the files of checks are stored as they came: the work depends on their every letter.
  const {
    attempt,
    events = [],
    problem,
    drafting,
  } = redactAll({ attempt: change.attempt, events: change.events, problem: set.problem, drafting: draft?.drafting });
  const news = problem && set.stopReason !== "owner" && { announced: false };
  // Whatever it was waiting for, it no longer is.
  const moved = set.state && { wait: null };
  const changedParts = (criteria || tasks || promises || draft || earlierRound !== undefined) && {
    updatedAt: new Date(),
  };
  await transact(async () => {
    await db().goal.update({
      where: { id: goalId },
      data: toRow<Prisma.GoalUpdateInput>({ ...set, problem, ...news, ...moved, ...changedParts }, optionalJson),
      select: { id: true },
    });
    if (set.state && set.state !== "draft") await db().draft.deleteMany({ where: { goalId } });
    else if (draft) {
      const data = toRow<Prisma.DraftUpdateManyMutationInput>({ ...draft, drafting }, ["drafting", "stepDrafting"]);
      await db().draft.updateMany({ where: { goalId }, data });
    }
    await writeLists({ goalId, round: "current" }, { criteria, tasks, promises });
    if (earlierRound !== undefined) await writeEarlierRound(goalId, earlierRound);
    if (attempt) await writeAttempt(goalId, attempt);
    if (change.dropsAttemptsAfter !== undefined) await dropAttemptsAfter(goalId, change.dropsAttemptsAfter);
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
