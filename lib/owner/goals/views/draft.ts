import type { CheckSetUp } from "../../../domain/goals/check-set-up";
import type { Goal } from "../../../domain/goals/goal";
import { uncoveredWishes } from "../../../domain/goals/words/uncovered-wishes";
import type { Project } from "../../../domain/projects/project";
import { knownSetUps } from "../../../engine/proof/sample";
import type { InForce } from "../../../policy/in-force/in-force";
import { type LoopQuestion, loopQuestions } from "../../../policy/in-force/loop-questions";
import { findGoal } from "../../../store/goals/goals";
import { pricesFor } from "../../../store/goals/usage";
import { getProject } from "../../../store/projects/projects";
import { billingSentence } from "../../../wording/goals/spend";
import { commandsInForce } from "../../projects/views/project";
import { viewSetUp } from "../../projects/views/set-up";
import { type DialView, foreseeDial } from "../../rules/views/dial";
import { viewInForce } from "../../rules/views/in-force";
import type { BuildersView } from "../../settings/views/builders";
import { type ModelPrice, modelPrices } from "../../settings/views/prices";

export type DraftView = {
  goal: Goal;
  project: Project;
  builders: BuildersView;
  needsBuilder: boolean;
  dial: DialView;
  inForce: InForce;
  questions: LoopQuestion[];
  billing: string;
  /** Those that its steps can start with. */
  setUps: CheckSetUp[];
  uncovered: string[];
  /** The models that are not counted at a list price. */
  prices: ModelPrice[];
};

export async function viewDraft(goalId: string): Promise<DraftView | null> {
  const goal = await findGoal(goalId);
  if (!goal) return null;
  const inForce = await viewInForce(goal.projectId);
  const [project, { builders, sandboxMissing }] = await Promise.all([getProject(goal.projectId), viewSetUp()]);
  const dial = foreseeDial(goal, project, sandboxMissing);
  const prices = await modelPrices(goal.builder, await pricesFor(goal));
  return {
    goal,
    project,
    builders,
    needsBuilder: goal.builder.kind === "connected" && builders.connected === null,
    dial,
    inForce,
    setUps: await knownSetUps(goal),
    uncovered: goal.criteria.length > 0 ? uncoveredWishes(goal) : [],
    questions: loopQuestions(goal.design, commandsInForce(project), inForce.dial[dial.effective]),
    billing: billingSentence(goal.builder, builders.connected),
    prices: prices.filter(({ given, isListed }) => given || !isListed),
  };
}
