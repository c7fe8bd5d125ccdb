import { noCommands, type ProjectCommands } from "../../model/commands";
import { isClosed } from "../../model/goal";
import type { Project } from "../../model/project";
import { listGoals } from "../../store/goals";
import { findProject } from "../../store/projects";
import { goalRow, type Row } from "./rows";
import { dayWords } from "./when-words";

export type ProjectView = { project: Project; commands: ProjectCommands; open: Row[]; finished: Row[] };

export async function viewProject(projectId: string): Promise<ProjectView | null> {
  const project = await findProject({ id: projectId });
  if (!project) return null;
  const goals = await listGoals({ projectId });
  return {
    project,
    commands: commandsOf(project),
    open: goals.filter((goal) => !isClosed(goal)).map((goal) => goalRow(goal)),
    finished: goals.filter(isClosed).map((goal) => goalRow(goal, dayWords(goal.updatedAt))),
  };
}

/** The owner's corrections, or else what we found. */
export function commandsOf(project: Project): ProjectCommands {
  return project.commands ?? project.stack?.commands ?? noCommands;
}
