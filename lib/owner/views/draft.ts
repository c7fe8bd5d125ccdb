import type { Goal } from "../../model/goal";
import type { Project } from "../../model/project";
import { findGoal } from "../../store/goals";
import { getProject } from "../../store/projects";
import type { InForce } from "../../words/in-force/in-force";
import { type LoopQuestion, loopQuestions } from "../../words/loop-questions";
import { billingSentence } from "../../words/spend";
import type { BuildersView } from "./builders";
import { type DialView, foreseeDial } from "./dial";
import { viewInForce } from "./in-force";
import { commandsInForce } from "./project";
import { viewSetUp } from "./set-up";

export type DraftView = {
  goal: Goal;
  project: Project;
  builders: BuildersView;
  needsBuilder: boolean;
  dial: DialView;
  inForce: InForce;
  questions: LoopQuestion[];
  billing: string;
};

export async function viewDraft(goalId: string): Promise<DraftView | null> {
  const goal = await findGoal(goalId);
  if (!goal) return null;
  const inForce = await viewInForce(goal.projectId);
  const [project, { builders, sandboxMissing }] = await Promise.all([getProject(goal.projectId), viewSetUp()]);
  const dial = foreseeDial(goal, project, sandboxMissing);
  return {
    goal,
    project,
    builders,
    needsBuilder: goal.builder.kind === "connected" && builders.connected === null,
    dial,
    inForce,
    questions: loopQuestions(goal.design, commandsInForce(project), inForce.dial[dial.effective]),
    billing: billingSentence(goal.builder, builders.connected),
  };
}
