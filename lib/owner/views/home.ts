import { listGoals } from "../../store/goals";
import { listProjects } from "../../store/projects";
import { projectRow, type Row, waitingRows } from "./rows";

export type HomeView = { needsYou: Row[]; projects: Row[] };

export async function viewHome(): Promise<HomeView> {
  const [projects, goals] = await Promise.all([listProjects(), listGoals()]);
  const names = new Map(projects.map(({ id, name }) => [id, name]));
  return {
    needsYou: [
      ...projects.filter(({ state }) => state === "failed").map((project) => projectRow(project, [])),
      ...goals.flatMap((goal) => waitingRows(goal, names.get(goal.projectId))),
    ],
    projects: projects.map((project) =>
      projectRow(
        project,
        goals.filter(({ projectId }) => projectId === project.id),
      ),
    ),
  };
}
