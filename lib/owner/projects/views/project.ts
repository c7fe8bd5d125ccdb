import { isClosed } from "../../../domain/goals/goal";
import { emptySpec } from "../../../domain/projects/app-spec";
import type { ProjectCommands } from "../../../domain/projects/commands";
import { commandsOf } from "../../../domain/projects/part-commands";
import type { Project } from "../../../domain/projects/project";
import { listGoals } from "../../../store/goals/goals";
import { findProject } from "../../../store/projects/projects";
import { goalRow, type ListRow } from "../../rows";
import { dayWords } from "../../when-words";

export type ProjectView = { project: Project; commands: ProjectCommands; open: ListRow[]; finished: ListRow[] };

export async function viewProject(projectId: string): Promise<ProjectView | null> {
  const project = await findProject({ id: projectId });
  if (!project) return null;
  const goals = await listGoals({ projectId });
  return {
    project,
    commands: commandsInForce(project),
    open: goals.filter((goal) => !isClosed(goal)).map((goal) => goalRow(goal)),
    finished: goals.filter(isClosed).map((goal) => goalRow(goal, dayWords(goal.updatedAt))),
  };
}

/** The owner's corrections, or else what we found. */
export function commandsInForce(project: Project): ProjectCommands {
  return project.commands ?? commandsOf(project.spec ?? emptySpec);
}
