import { db, transact } from "../database/database";
import { holder, isAlive, isAnothers, ourHold } from "./holder";

/** A goal is run by whoever holds its lease. A dead holder's lease is free at once. */
export async function takeLease(goalId: string): Promise<boolean> {
  // Read first: the worker asks several times a second about goals that others hold.
  if (await isHeldByAnother(goalId)) return false;
  return transact(async () => {
    if (await isHeldByAnother(goalId)) return false;
    const left = await db().lease.findUnique({ where: { goalId } });
    const deaths = (left?.deaths ?? 0) + Number(left !== null && left.holder !== holder && !isAlive(left.pid));
    const lease = { ...ourHold(), goalId, deaths };
    await db().lease.upsert({ where: { goalId }, create: lease, update: lease });
    return true;
  });
}

/** False when the lease has passed to someone else. */
export async function renewLease(goalId: string): Promise<boolean> {
  const renew = () => db().lease.updateMany({ where: { goalId, holder }, data: { renewedAt: new Date() } });
  return (await transact(renew, { quiet: true })).count === 1;
}

/** How many holders in a row have died with this goal in hand, and no step of it finished. */
export async function countDeaths(goalId: string): Promise<number> {
  return (await db().lease.findUnique({ where: { goalId } }))?.deaths ?? 0;
}

export async function forgetDeaths(goalId: string): Promise<void> {
  await transact(() => db().lease.updateMany({ where: { goalId, holder }, data: { deaths: 0 } }), { quiet: true });
}

export async function holdsLease(goalId: string): Promise<boolean> {
  return (await db().lease.count({ where: { goalId, holder } })) === 1;
}

export async function releaseLease(goalId: string): Promise<void> {
  await transact(() => db().lease.deleteMany({ where: { goalId, holder } }), { quiet: true });
}

async function isHeldByAnother(goalId: string): Promise<boolean> {
  return isAnothers(await db().lease.findUnique({ where: { goalId } }));
}
