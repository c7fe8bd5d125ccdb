import { actIfAuto } from "../approvals/act";
import { dayOf, mondayOf } from "../model/week";
import { actions } from "../policy/action-table";
import { listProjects } from "../store/projects";
import { gatherWeek, listWeeklyReports, saveWeeklyReport } from "../store/weeks";

/** Writes each project's report for every week that has ended since its last one, however long the computer was off. */
export async function writeWeeklyReports(now: Date): Promise<void> {
  for (const { id: projectId, createdAt } of await listProjects()) {
    const [latest] = await listWeeklyReports({ projectId });
    for (let monday = mondayOf(createdAt); monday < mondayOf(now); monday = mondayOf(monday, 1)) {
      const week = dayOf(monday) > (latest?.week.start ?? "") ? await gatherWeek(projectId, monday) : null;
      if (!week) continue;
      const action = { actionId: actions.writeReport.id, projectId, goalId: null, payload: { week: week.start } };
      await actIfAuto({ ...action, actor: "engine" }, () => saveWeeklyReport(projectId, week));
    }
  }
}
