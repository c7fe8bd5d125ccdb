import type { ModelConnection } from "../../model/builder";
import type { Goal } from "../../model/goal";
import type { Project } from "../../model/project";
import { findGoal } from "../../store/goals";
import { getProject } from "../../store/projects";
import { connectedBuilder } from "../../store/settings";
import { type LoopQuestion, loopQuestions } from "../../words/loop-questions";
import { billingSentence } from "../../words/spend";
import { commandsOf } from "./project";

export type DraftView = {
  goal: Goal;
  project: Project;
  builder: ModelConnection | null;
  needsBuilder: boolean;
  questions: LoopQuestion[];
  billing: string;
};

export async function viewDraft(goalId: string): Promise<DraftView | null> {
  const goal = await findGoal(goalId);
  if (!goal) return null;
  const [project, builder] = await Promise.all([getProject(goal.projectId), connectedBuilder()]);
  return {
    goal,
    project,
    builder,
    needsBuilder: goal.builder.kind === "connected" && builder === null,
    questions: loopQuestions(goal.design, commandsOf(project)),
    billing: billingSentence(goal.builder, builder),
  };
}
