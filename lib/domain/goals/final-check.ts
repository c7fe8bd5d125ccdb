import { blocks } from "../gates/verdict";
import { commandsOf } from "../projects/part-commands";
import { checkDetail, isByEye } from "./criterion";
import { activeCriteria, type Goal } from "./goal";

type Checked = Pick<Goal, "finalCheck" | "workspace" | "criteria">;

/** All that a final check's verdicts depend on, besides the commit: what the work sits on, its commands and its criteria. */
export function scopeOf({ workspace, criteria }: Omit<Checked, "finalCheck">): string {
  return JSON.stringify([
    workspace?.base,
    workspace && commandsOf(workspace.spec),
    activeCriteria({ criteria }).map(({ number, text, check }) => [number, text, check && checkDetail(check)]),
  ]);
}

/** The stored final check, for as long as it is of the work in hand and of the criteria in force. */
export function currentFinalCheck(goal: Checked): Goal["finalCheck"] {
  const { finalCheck, workspace } = goal;
  if (!finalCheck || !workspace) return finalCheck;
  return finalCheck.commit === workspace.head && finalCheck.scope === scopeOf(goal) ? finalCheck : null;
}

/** The one rule by which work counts as done. */
export function mayDeliver(goal: Checked): boolean {
  const verdicts = currentFinalCheck(goal)?.verdicts ?? [];
  return (
    verdicts.some(({ id }) => id === "proof") &&
    !verdicts.some(blocks) &&
    activeCriteria(goal).every((criterion) => isByEye(criterion) || criterion.after?.outcome === "green")
  );
}
