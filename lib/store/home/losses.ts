import { losses, type SignalLoss } from "../../domain/live/live-problem";
import { dayOf } from "../../domain/projects/week";
import { db, transact } from "../database/database";

/** Nothing is dropped without being counted here. */
export async function countLoss(projectId: string, loss: SignalLoss, count: number): Promise<void> {
  if (count === 0) return;
  const key = { projectId, day: dayOf(new Date()), fate: loss };
  const update = { count: { increment: count } };
  await transact(() =>
    db().triggerTally.upsert({ where: { projectId_day_fate: key }, create: { ...key, count }, update }),
  );
}

export async function tallyLosses(projectId: string, since: Date): Promise<Record<SignalLoss, number>> {
  const rows = await db().triggerTally.findMany({ where: { projectId, day: { gte: dayOf(since) } } });
  const sumOf = (loss: SignalLoss): number => rows.reduce((sum, row) => sum + (row.fate === loss ? row.count : 0), 0);
  return Object.fromEntries(losses.map((loss) => [loss, sumOf(loss)])) as Record<SignalLoss, number>;
}
