import { listGoals } from "../../../store/goals/goals";
import { listProposedRules } from "../../../store/projects/lessons";
import { listProjectGlances } from "../../../store/projects/project-glances";
import { listProjects, projectNames } from "../../../store/projects/projects";
import { listWeeklyReports } from "../../../store/projects/weeks";
import { restoreRows } from "../../backup/view";
import { liveRows } from "../../live/views/live-rows";
import { type ListRow, projectRow, waitingRows } from "../../rows";
import { readWeek } from "./weeks";

export type HomeView = { needsYou: ListRow[]; news: ListRow[]; projects: ListRow[]; projectCount: number };

const projectsAtFirst = 10;

/** All that needs the owner is always shown. Of the projects, only the latest are, unless they ask for all. */
export async function viewHome({ allProjects = false } = {}): Promise<HomeView> {
  const [names, goals, failed] = await Promise.all([
    projectNames(),
    listGoals({ unsettled: true }),
    listProjects({ state: "failed" }),
  ]);
  const shown = await listProjectGlances(allProjects ? names.size : projectsAtFirst);
  return {
    needsYou: [
      ...(await restoreRows()),
      ...(await liveRows(names)),
      ...failed.map((project) => projectRow({ ...project, lastAdded: null, isScripted: false }, [])),
      ...goals.flatMap((goal) => waitingRows(goal, names.get(goal.projectId))),
    ],
    news: await newsRows(names),
    projects: shown.map((project) =>
      projectRow(
        project,
        goals.filter(({ projectId }) => projectId === project.id),
      ),
    ),
    projectCount: names.size,
  };
}

/** Worth a look, but nothing waits on it: each project's latest unread report, and rules that are proposed. */
async function newsRows(names: Map<string, string>): Promise<ListRow[]> {
  const row = (projectId: string, page: string, title: string, sentence: string): ListRow => {
    const status = { tone: "neutral", label: null, sentence } as const;
    return { href: `/projects/${projectId}/${page}`, context: names.get(projectId), title, status, scripted: false };
  };
  const [reports, proposed] = await Promise.all([listWeeklyReports({ read: false }), listProposedRules()]);
  const latest = reports.filter(
    ({ projectId }, index) => reports.findIndex((each) => each.projectId === projectId) === index,
  );
  const weeks = await Promise.all(
    latest.map(async ({ projectId, week }) => ({ projectId, ...(await readWeek(week)) })),
  );
  const rows = [
    ...weeks.map(({ projectId, title, headline }) => row(projectId, "reports", title, headline)),
    ...proposed.map(({ projectId, advice }) => row(projectId, "lessons", "Make this a standing rule?", advice)),
  ];
  return rows.filter(({ href }, index) => rows.findIndex((other) => other.href === href) === index);
}
