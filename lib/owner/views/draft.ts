import type { Goal } from "../../model/goal";
import type { Project } from "../../model/project";
import { findGoal } from "../../store/goals";
import { getProject } from "../../store/projects";
import { pricesFor } from "../../store/usage";
import { type LoopQuestion, loopQuestions } from "../../words/loop-questions";
import { billingSentence } from "../../words/spend";
import type { BuildersView } from "./builders";
import { addsWorkUnasked, type DialView, foreseeDial } from "./dial";
import { type ModelPrice, modelPrices } from "./prices";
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
  /** The models that are not counted at a list price. */
  prices: ModelPrice[];
};

export async function viewDraft(goalId: string): Promise<DraftView | null> {
  const goal = await findGoal(goalId);
  if (!goal) return null;
  const [project, { builders, sandboxMissing }] = await Promise.all([getProject(goal.projectId), viewSetUp()]);
  const dial = foreseeDial(goal, project, sandboxMissing);
  const prices = await modelPrices(goal.builder, await pricesFor(goal));
  return {
    goal,
    project,
    builders,
    needsBuilder: goal.builder.kind === "connected" && builders.connected === null,
    dial,
    addsUnasked: await addsWorkUnasked(project.id),
    questions: loopQuestions(goal.design, commandsInForce(project), dial.effective),
    billing: billingSentence(goal.builder, builders.connected),
    prices: prices.filter(({ given, isListed }) => given || !isListed),
  };
}
