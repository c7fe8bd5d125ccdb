import { actions } from "../../domain/actions/action-table";
import { sumUpWeek } from "../../domain/projects/sum-up-week";
import { dayOf, mondayOf, type Week, weekSchema } from "../../domain/projects/week";
import { toRecord } from "../audit/read-audit";
import { db, transact } from "../database/database";
import { readEvent } from "../goals/events";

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
  const spent = { cost: spend.cost ?? 0, unpricedTokens: spend.unpricedTokens ?? 0 };
  return sumUpWeek(dayOf(monday), events, { ...spent, ...(await gatherBesideGoals(projectId, monday, end)) });
}

async function gatherBesideGoals(
  projectId: string,
  from: Date,
  until: Date,
): Promise<Pick<Week, "lessons" | "releases" | "problems">> {
  const within = { gte: from, lt: until };
  // The log has every lesson, whatever taught it, and keeps those that were deleted since.
  const noted = await db().auditRow.findMany({
    where: { projectId, actionId: actions.writeLessons.id, stage: "auto", at: within },
  });
  const releases = await db().release.findMany({
    where: { projectId, OR: [{ createdAt: within }, { changedAt: within }] },
    select: { id: true },
    orderBy: { createdAt: "asc" },
  });
  const problems = await db().liveProblem.findMany({
    where: { projectId, state: { not: "dismissed" }, OR: [{ firstAt: within }, { lastAt: within }] },
    select: { kind: true, subject: true },
  });
  return {
    lessons: new Set(noted.flatMap((row) => toRecord(row).payload.lessons ?? [])).size,
    releases: releases.map(({ id }) => id),
    problems: weekSchema.shape.problems.parse(problems),
  };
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
  const reports: WeeklyReport[] = [];
  for (const { projectId, start, facts, read } of rows) {
    // A report only sums up other records, so one that cannot be read is summed up afresh.
    const week = weekSchema.safeParse(facts).data ?? (await gatherWeek(projectId, new Date(`${start}T00:00`)));
    if (week) reports.push({ projectId, week, read });
  }
  return reports;
}

export async function markReportsRead(projectId: string): Promise<void> {
  await transact(() => db().weeklyReport.updateMany({ where: { projectId }, data: { read: true } }));
}
