import { db, transact } from "../database/database";
import { holder, isAlive, isAnothers, ourHold } from "./holder";

/** What only one process may run at a time. */
export type Leased = { goalId: string } | { releaseId: string };

/** A goal or a release is run by whoever holds its lease. A dead holder's lease is free at once. */
export async function takeLease(leased: Leased): Promise<boolean> {
  // Read first: the worker asks several times a second about what others hold.
  if (isAnothers(await db().lease.findUnique({ where: leased }))) return false;
  const take = async (): Promise<boolean> => {
    const left = await db().lease.findUnique({ where: leased });
    if (isAnothers(left)) return false;
    const deaths = (left?.deaths ?? 0) + Number(left !== null && left.holder !== holder && !isAlive(left.pid));
    const lease = { ...ourHold(), ...leased, deaths };
    await db().lease.upsert({ where: leased, create: lease, update: lease });
    return true;
  };
  return transact(take, { quiet: true });
}

/** False when the lease has passed to someone else. */
export async function renewLease(leased: Leased): Promise<boolean> {
  const renew = () => db().lease.updateMany({ where: { ...leased, holder }, data: { renewedAt: new Date() } });
  return (await transact(renew, { quiet: true })).count === 1;
}

export async function holdsLease(leased: Leased): Promise<boolean> {
  return (await db().lease.count({ where: { ...leased, holder } })) === 1;
}

/** The lease is ours, and the goal is still at that revision. One query, since a running goal asks this all the time. */
export async function holdsGoalAt(goalId: string, revision: number): Promise<boolean> {
  return (await db().lease.count({ where: { goalId, holder, goal: { revision } } })) === 1;
}

export async function dropLease(leased: Leased): Promise<void> {
  await transact(() => db().lease.deleteMany({ where: { ...leased, holder } }), { quiet: true });
}

/** How many holders in a row have died with it in hand, and no step of it finished. */
export async function countDeaths(leased: Leased): Promise<number> {
  return (await db().lease.findUnique({ where: leased }))?.deaths ?? 0;
}

export async function forgetDeaths(leased: Leased): Promise<void> {
  await transact(() => db().lease.updateMany({ where: { ...leased, holder }, data: { deaths: 0 } }), { quiet: true });
}

/** A command line can be running a goal or a release with no dashboard open. */
export async function isAnyoneAtWork(): Promise<boolean> {
  return (await db().lease.findMany()).some(isAnothers);
}
