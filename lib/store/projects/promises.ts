import type { StepsCheck } from "../../domain/goals/criterion";
import { type AppPromise, appPromiseSchema } from "../../domain/goals/promise";
import { db, transact } from "../database/database";
import { readRows } from "../database/rows";
import { type StoredRow, selectWithParts } from "../database/select-with-parts";
import { Prisma } from "../generated/client";
import { replaceRuns, runOf } from "../goals/check-runs";

/** Oldest first. */
export async function listPromises(where: { projectId: string; state?: AppPromise["state"] }): Promise<AppPromise[]> {
  const rows = await selectPromises(where.projectId);
  return readRows(appPromiseSchema, where.state ? rows.filter(({ state }) => state === where.state) : rows);
}

/** A project's promises in the shape that `appPromiseSchema` reads, whether it can or not. */
export async function selectPromises(projectId: string): Promise<StoredRow[]> {
  const runs = { table: "CheckRun", where: "promiseId = AppPromise.id AND moment = 'outside'", order: "at" } as const;
  const rest = Prisma.sql`WHERE projectId = ${projectId} ORDER BY createdAt, id`;
  return (await selectWithParts({ table: "AppPromise", parts: { runs } }, rest)).map((row) => {
    const [last] = row.runs as (StoredRow & { at: Date | null })[];
    const followed = followedOf(row.followed).findLast(({ isUndone }) => !isUndone)?.check;
    const [text, check] = [followed?.sentence ?? row.text, followed ?? row.check];
    return {
      ...row,
      text,
      check,
      lastRun: last ? { commit: last.commit, at: last.at?.toJSON(), run: runOf(last) } : null,
    };
  });
}

/** One that is there already is left as it is. */
export async function addPromises(promises: Omit<AppPromise, "state" | "lastRun" | "createdAt">[]): Promise<void> {
  await transact(async () => {
    for (const promise of promises) {
      const create = { ...promise, state: "active" };
      await db().appPromise.upsert({ where: { id: promise.id }, create, update: {}, select: { id: true } });
    }
  });
}

/** Steps that took the place of a promise's own, with the goal whose work they follow. */
type Followed = { goalId: string; check: StepsCheck; isUndone?: boolean };

function followedOf(stored: unknown): Followed[] {
  return Array.isArray(stored) ? stored : [];
}

/** From now on the promise is checked by these steps. Safe to repeat. */
export async function addFollowedSteps(id: string, added: Followed): Promise<void> {
  await transact(async () => {
    const row = await db().appPromise.findUnique({ where: { id }, select: { followed: true } });
    const followed = [...followedOf(row?.followed).filter(({ goalId }) => goalId !== added.goalId), added];
    await db().appPromise.updateMany({ where: { id }, data: { followed } });
  });
}

/** Steps follow a goal's work out of the app, and back into it. */
export async function markFollowedSteps(goalId: string, isUndone: boolean): Promise<void> {
  const where = { heldBy: { some: { goalId, round: "current", followed: { not: Prisma.DbNull } } } };
  await transact(async () => {
    for (const row of await db().appPromise.findMany({ where, select: { id: true, followed: true } })) {
      const followed = followedOf(row.followed).map((each) => (each.goalId === goalId ? { ...each, isUndone } : each));
      await db().appPromise.updateMany({ where: { id: row.id }, data: { followed } });
    }
  });
}

export async function recordPromiseRun(id: string, lastRun: NonNullable<AppPromise["lastRun"]>): Promise<void> {
  const place = { promiseId: id, moment: "outside" } as const;
  await transact(async () => {
    // Its project may have been removed while it ran.
    if (await db().appPromise.count({ where: { id } })) await replaceRuns(place, [{ ...place, ...lastRun }]);
  });
}

type Chosen = { projectId: string } & ({ id: string } | { goalId: string });

/** Gives how many were in the state `from`. */
export async function movePromises(
  chosen: Chosen,
  from: AppPromise["state"],
  to: AppPromise["state"],
): Promise<number> {
  const moved = await transact(() =>
    db().appPromise.updateMany({ where: { ...chosen, state: from }, data: { state: to } }),
  );
  return moved.count;
}
