import { randomUUID } from "node:crypto";
import { db, transact } from "./database";

/** Process ids are reused, so a lease also lapses when nobody has renewed it for this long. */
const lapseMs = 60_000;
const holder = randomUUID();

/** A goal is run by whoever holds its lease. A dead holder's lease is free at once. */
export async function takeLease(goalId: string): Promise<boolean> {
  // Read first: the worker asks several times a second about goals that others hold.
  if (await isHeldByAnother(goalId)) return false;
  return transact(async () => {
    if (await isHeldByAnother(goalId)) return false;
    const lease = { goalId, holder, pid: process.pid, renewedAt: new Date() };
    await db().lease.upsert({ where: { goalId }, create: lease, update: lease });
    return true;
  });
}

/** False when the lease has passed to someone else. Not a transaction, so that open pages are not told of it. */
export async function renewLease(goalId: string): Promise<boolean> {
  const { count } = await db().lease.updateMany({ where: { goalId, holder }, data: { renewedAt: new Date() } });
  return count === 1;
}

export async function holdsLease(goalId: string): Promise<boolean> {
  return (await db().lease.count({ where: { goalId, holder } })) === 1;
}

export async function releaseLease(goalId: string): Promise<void> {
  await db().lease.deleteMany({ where: { goalId, holder } });
}

async function isHeldByAnother(goalId: string): Promise<boolean> {
  const lease = await db().lease.findUnique({ where: { goalId } });
  if (!lease || lease.holder === holder) return false;
  return Date.now() - lease.renewedAt.getTime() < lapseMs && isAlive(lease.pid);
}

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
