import type { Goal } from "../../model/goal";
import type { Project } from "../../model/project";
import { findGoal } from "../../store/goals";
import { getProject } from "../../store/projects";
import { type LoopQuestion, loopQuestions } from "../../words/loop-questions";
import { billingSentence } from "../../words/spend";
import type { BuildersView } from "./builders";
import { addsWorkUnasked, type DialView, foreseeDial } from "./dial";
import { commandsInForce } from "./project";
import { viewSetUp } from "./set-up";

export type DraftView = {
  goal: Goal;
  project: Project;
  builders: BuildersView;
  needsBuilder: boolean;
  dial: DialView;
  addsUnasked: boolean;
  questions: LoopQuestion[];
  billing: string;
};

export async function viewDraft(goalId: string): Promise<DraftView | null> {
  const goal = await findGoal(goalId);
  if (!goal) return null;
  const [project, { builders, sandboxMissing }] = await Promise.all([getProject(goal.projectId), viewSetUp()]);
  const dial = foreseeDial(goal, project, sandboxMissing);
  return {
    goal,
    project,
    builders,
    needsBuilder: goal.builder.kind === "connected" && builders.connected === null,
    dial,
    addsUnasked: await addsWorkUnasked(project.id),
    questions: loopQuestions(goal.design, commandsInForce(project), dial.effective),
    billing: billingSentence(goal.builder, builders.connected),
  };
}
