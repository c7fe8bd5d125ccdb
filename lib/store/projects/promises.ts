import { type AppPromise, appPromiseSchema } from "../../domain/goals/promise";
import { db, transact } from "../database/database";
import { readRows } from "../database/rows";

/** Oldest first. */
export async function listPromises(where: { projectId: string; state?: AppPromise["state"] }): Promise<AppPromise[]> {
  const rows = await db().appPromise.findMany({ where, orderBy: [{ createdAt: "asc" }, { id: "asc" }] });
  return readRows(appPromiseSchema, rows);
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

export async function recordPromiseRun(id: string, lastRun: NonNullable<AppPromise["lastRun"]>): Promise<void> {
  await transact(() => db().appPromise.updateMany({ where: { id }, data: { lastRun } }));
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
