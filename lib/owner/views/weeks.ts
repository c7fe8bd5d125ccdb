import { mondayOf } from "../../model/week";
import { gatherWeek, listWeeklyReports } from "../../store/weeks";
import { type WeekWords, weekWords } from "../../words/week-words";

export type WeeksView = { soFar: WeekWords | null; past: WeekWords[]; hasUnread: boolean };

export async function viewWeeks(projectId: string): Promise<WeeksView> {
  const [current, reports] = await Promise.all([
    gatherWeek(projectId, mondayOf(new Date())),
    listWeeklyReports({ projectId }),
  ]);
  return {
    soFar: current && { ...weekWords(current), title: "This week so far" },
    past: reports.map(({ week }) => weekWords(week)),
    hasUnread: reports.some(({ read }) => !read),
  };
}
