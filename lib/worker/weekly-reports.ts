import { actions } from "../domain/actions/action-table";
import { dayOf, mondayOf } from "../domain/projects/week";
import { actIfAuto } from "../policy/approvals/act";
import { listProjects } from "../store/projects/projects";
import { gatherWeek, listWeeklyReports, saveWeeklyReport } from "../store/projects/weeks";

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
