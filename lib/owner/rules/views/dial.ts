import type { Caution, Dial } from "../../../domain/goals/autonomy";
import { activeCriteria, type Goal } from "../../../domain/goals/goal";
import type { Project } from "../../../domain/projects/project";
import { areasInText } from "../../../policy/blast-radius/blast-radius";
import { dialFloors, effectiveDial, type FloorFacts } from "../../../policy/dial";

/** `heldBecause` is empty unless the goal runs tighter than the position that was chosen. */
export type DialView = { chosen: Dial; effective: Dial; heldBecause: string[] };

export function viewDial(goal: FloorFacts & Pick<Goal, "dial">, project: Pick<Project, "dial">): DialView {
  const chosen = goal.dial ?? project.dial;
  const floors = dialFloors(goal);
  const effective = effectiveDial({ dial: chosen, floors });
  const holding = floors.filter(({ dial }) => dial === effective && dial !== chosen);
  return { chosen, effective, heldBecause: holding.map(({ reason }) => reason) };
}

/** Before a goal starts, all that we can go by is its words and this computer. */
export function foreseeDial(goal: Goal, project: Pick<Project, "dial">, sandboxMissing: boolean): DialView {
  const text = [goal, ...activeCriteria(goal)].map((each) => each.text).join("\n");
  const cautions = areasInText(text).map((area): Caution => ({ area, seenIn: "goal" }));
  return viewDial({ ...goal, cautions, workspace: { confined: !sandboxMissing } }, project);
}
