import { isInApp } from "../../../domain/goals/reversal";
import { mondayOf, type Week } from "../../../domain/projects/week";
import { listGoals } from "../../../store/goals/goals";
import { listReleases } from "../../../store/live/releases";
import { gatherWeek, listWeeklyReports } from "../../../store/projects/weeks";
import { type WeekWords, weekWords } from "../../../wording/projects/week-words";
import { viewInForce } from "../../rules/views/in-force";

export type WeeksView = { lead: string; soFar: WeekWords | null; past: WeekWords[]; hasUnread: boolean };

export async function viewWeeks(projectId: string): Promise<WeeksView> {
  const [current, reports, goals] = await Promise.all([
    gatherWeek(projectId, mondayOf(new Date())),
    listWeeklyReports({ projectId }),
    listGoals({ projectId }),
  ]);
  const inApp = new Set(goals.filter(isInApp).map(({ id }) => id));
  return {
    lead: (await viewInForce(projectId)).weeklyReports,
    soFar: current && { ...(await readWeek(current, inApp)), title: "This week so far" },
    past: await Promise.all(reports.map(({ week }) => readWeek(week, inApp))),
    hasUnread: reports.some(({ read }) => !read),
  };
}

/** The title and the headline do not depend on `inApp`. */
export async function readWeek(week: Week, inApp = new Set<string>()): Promise<WeekWords> {
  const releases = week.releases.length > 0 ? await listReleases({ id: { in: week.releases } }) : [];
  return weekWords(week, { releases: releases.toReversed(), inApp });
}
