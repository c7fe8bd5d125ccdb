import {
  type Fate,
  fates,
  type Trigger,
  type TriggerRequest,
  triggerLimits,
  triggerRequestSchema,
} from "../../domain/live/trigger";
import { dayOf } from "../../domain/projects/week";
import { db, transact } from "../database/database";

/** A call to the webhook, by the id that its sender gave it. Null is one that was refused. */
export type Delivery = { id: string; request: TriggerRequest } | null;

const minuteMs = 60_000;
/** A signature is good from five minutes before its time to five minutes after. */
const rememberedMs = 11 * minuteMs;

/** Decides and counts the fate of each, in order. A dropped one is not remembered, so its sender may try again. */
export function admitDeliveries(projectId: string, deliveries: Delivery[], now: Date): Promise<Fate[]> {
  const admit = async (): Promise<Fate[]> => {
    await db().seenHook.deleteMany({ where: { at: { lt: before(now, rememberedMs) } } });
    const ids = deliveries.flatMap((delivery) => delivery?.id ?? []);
    const known = new Set(
      (await db().seenHook.findMany({ where: { projectId, id: { in: ids } } })).map(({ id }) => id),
    );
    const taken = new Set<string>();
    const waiting = { projectId, startedAt: null };
    const recent = await db().trigger.findMany({
      where: { ...waiting, at: { gt: before(now, triggerLimits.mergeMs) } },
    });
    const open = new Map(recent.map(({ id, request }) => [keyOf(request), { id, more: 0 }]));
    let room = triggerLimits.queue - (await db().trigger.count({ where: waiting }));

    const fateOf = async ({ id, request }: NonNullable<Delivery>): Promise<Fate> => {
      if (known.has(id) || taken.has(id)) return "replayed";
      const same = open.get(keyOf(request));
      if (!same && room-- <= 0) return "dropped";
      taken.add(id);
      if (same) same.more++;
      else
        open.set(keyOf(request), {
          ...(await db().trigger.create({ data: { projectId, request, count: 1, at: now } })),
          more: 0,
        });
      return same ? "merged" : "queued";
    };
    const decided: Fate[] = [];
    for (const delivery of deliveries) decided.push(delivery ? await fateOf(delivery) : "refused");

    for (const { id, more } of open.values())
      if (more > 0) await db().trigger.update({ where: { id }, data: { count: { increment: more } } });
    await db().seenHook.createMany({ data: [...taken].map((id) => ({ projectId, id, at: now })) });
    for (const fate of new Set(decided)) {
      const [key, count] = [{ projectId, day: dayOf(now), fate }, decided.filter((each) => each === fate).length];
      const update = { count: { increment: count } };
      await db().triggerTally.upsert({ where: { projectId_day_fate: key }, create: { ...key, count }, update });
    }
    return decided;
  };
  return transact(admit, { quiet: true });
}

/** Projects with something in the queue that has waited out its time for merging. */
export async function listQueuedProjects(now: Date): Promise<string[]> {
  const rows = await db().trigger.groupBy({ by: ["projectId"], where: ripe(now) });
  return rows.map(({ projectId }) => projectId);
}

export async function hasRoomToStart(projectId: string, now: Date): Promise<boolean> {
  const where = { projectId, startedAt: { gt: before(now, minuteMs) } };
  return (await db().trigger.count({ where })) < triggerLimits.startsAMinute;
}

/** Counts one start, of what a schedule has made due or else of the oldest in the queue. Null when none may start. */
export function takeTrigger(projectId: string, due: TriggerRequest | undefined, now: Date): Promise<Trigger | null> {
  return transact(async () => {
    await db().trigger.deleteMany({ where: { projectId, startedAt: { lte: before(now, minuteMs) } } });
    if (!(await hasRoomToStart(projectId, now))) return null;
    const row = due
      ? await db().trigger.create({ data: { projectId, request: due, count: 1, at: now } })
      : await db().trigger.findFirst({ where: { projectId, ...ripe(now) }, orderBy: { id: "asc" } });
    if (!row) return null;
    await db().trigger.update({ where: { id: row.id }, data: { startedAt: now } });
    // One that cannot be read is used up, or it would stay at the head of the queue.
    const request = triggerRequestSchema.safeParse(row.request).data;
    return request ? { request, count: row.count } : null;
  });
}

export async function tallyTriggers(projectId: string, since: Date): Promise<Record<Fate | "waiting", number>> {
  const rows = await db().triggerTally.findMany({ where: { projectId, day: { gte: dayOf(since) } } });
  const sumOf = (fate: Fate): number => rows.reduce((sum, row) => sum + (row.fate === fate ? row.count : 0), 0);
  const sums = Object.fromEntries(fates.map((fate) => [fate, sumOf(fate)])) as Record<Fate, number>;
  return { ...sums, waiting: await db().trigger.count({ where: { projectId, startedAt: null } }) };
}

function ripe(now: Date): { startedAt: null; at: { lte: Date } } {
  return { startedAt: null, at: { lte: before(now, triggerLimits.mergeMs) } };
}

function before(now: Date, ms: number): Date {
  return new Date(now.getTime() - ms);
}

/** Parsing puts the fields in one order. */
function keyOf(request: unknown): string {
  return JSON.stringify(triggerRequestSchema.parse(request));
}
