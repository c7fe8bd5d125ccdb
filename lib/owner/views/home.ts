import { listGoals } from "../../store/goals";
import { listProposedRules } from "../../store/lessons";
import { listProjects } from "../../store/projects";
import { listWeeklyReports } from "../../store/weeks";
import { weekWords } from "../../words/week-words";
import { liveRows } from "./live-rows";
import { projectRow, type Row, waitingRows } from "./rows";

export type HomeView = { needsYou: Row[]; news: Row[]; projects: Row[] };

export async function viewHome(): Promise<HomeView> {
  const [projects, goals] = await Promise.all([listProjects(), listGoals()]);
  const names = new Map(projects.map(({ id, name }) => [id, name]));
  return {
    needsYou: [
      ...(await liveRows(names)),
      ...projects.filter(({ state }) => state === "failed").map((project) => projectRow(project, [])),
      ...goals.flatMap((goal) => waitingRows(goal, names.get(goal.projectId))),
    ],
    news: await newsRows(names),
    projects: projects.map((project) =>
      projectRow(
        project,
        goals.filter(({ projectId }) => projectId === project.id),
      ),
    ),
  };
}

/** Worth a look, but nothing waits on it: each project's latest unread report, and rules that are proposed. */
async function newsRows(names: Map<string, string>): Promise<Row[]> {
  const row = (projectId: string, page: string, title: string, sentence: string): Row => {
    const status = { tone: "neutral", label: null, sentence } as const;
    return { href: `/projects/${projectId}/${page}`, context: names.get(projectId), title, status, scripted: false };
  };
  const [reports, proposed] = await Promise.all([listWeeklyReports({ read: false }), listProposedRules()]);
  const rows = [
    ...reports.map(({ projectId, week }) => row(projectId, "reports", weekWords(week).title, weekWords(week).headline)),
    ...proposed.map(({ projectId, advice }) => row(projectId, "lessons", "Make this a standing rule?", advice)),
  ];
  return rows.filter(({ href }, index) => rows.findIndex((other) => other.href === href) === index);
}
