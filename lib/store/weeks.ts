import { dayOf, mondayOf, type Week, weekSchema } from "../model/week";
import { sumUpWeek } from "../supervision/sum-up-week";
import { db, transact } from "./database";
import { readEvent } from "./events";
import { readRows } from "./rows";

export type WeeklyReport = { projectId: string; week: Week; read: boolean };

const mostListed = 26;

/** Sums up the week that begins on `monday`, from the records. Null when nothing happened in it. */
export async function gatherWeek(projectId: string, monday: Date): Promise<Week | null> {
  const end = mondayOf(monday, 1);
  const rows = await db().event.findMany({
    where: { goal: { projectId }, at: { gte: monday, lt: end } },
    select: { event: true, goal: { select: { id: true, text: true } } },
    orderBy: { id: "asc" },
  });
  const { _sum: spend } = await db().dailySpend.aggregate({
    where: { projectId, day: { gte: dayOf(monday), lt: dayOf(end) } },
    _sum: { cost: true, unpricedTokens: true },
  });
  const events = rows.map(({ goal, event }) => ({ goal, event: readEvent(event) }));
  return sumUpWeek(dayOf(monday), events, { cost: spend.cost ?? 0, unpricedTokens: spend.unpricedTokens ?? 0 });
}

export async function saveWeeklyReport(projectId: string, week: Week): Promise<void> {
  const key = { projectId, start: week.start };
  await transact(() =>
    db().weeklyReport.upsert({ where: { projectId_start: key }, create: { ...key, facts: week }, update: {} }),
  );
}

/** Newest first. */
export async function listWeeklyReports(where: { projectId: string } | { read: false }): Promise<WeeklyReport[]> {
  const rows = await db().weeklyReport.findMany({ where, orderBy: { start: "desc" }, take: mostListed });
  return rows.flatMap(({ projectId, facts, read }) =>
    readRows(weekSchema, [facts]).map((week) => ({ projectId, week, read })),
  );
}

export async function markReportsRead(projectId: string): Promise<void> {
  await transact(() => db().weeklyReport.updateMany({ where: { projectId }, data: { read: true } }));
}
