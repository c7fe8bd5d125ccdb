import { type Criterion, newCriterion } from "./criterion";
import { activeCriteria, type Goal } from "./goal";
import type { GoalChange } from "./goal-change";

/** Sends finished work back with more to prove. Every earlier pass is void. `unticked` are criteria that are no longer wanted. */
export function reopen(goal: Goal, added: string[], unticked: number[] = []): GoalChange {
  const { workspace, criteria: earlier, tasks, layers, promises, baseline, lastKept, finalCheck, attempts } = goal;
  const asked = [...added.map((text) => newCriterion(0, text)), ...takeOuts(goal, unticked)];
  const criteria = [
    ...earlier.map((old) => ({ ...old, after: null, withdrawn: old.withdrawn || unticked.includes(old.number) })),
    ...asked.map((criterion, index) => ({ ...criterion, number: earlier.length + index + 1, isChange: true })),
  ];
  const proven = { workspace, criteria: earlier, tasks, layers, promises, baseline, lastKept, finalCheck };
  return {
    set: {
      phase: asked.length > 0 ? "writing-checks" : "planning",
      step: null,
      criteria,
      // The test of a withdrawn criterion is about to go, and must not count as lost.
      lastKept: unticked.length > 0 ? null : lastKept,
      capsCountFrom: attempts.length,
      earlierRound: { ...proven, attempts: attempts.length },
    },
    events: asked.length > 0 ? [{ type: "changes-requested", text: asked.map(({ text }) => text).join(" ") }] : [],
  };
}

/** The work made it true, so the work can take it out. A fault that was mended is not put back. */
export function canBeTakenOut({ check, before, takesOut }: Criterion): boolean {
  return check !== null && check.kind !== "finding" && before?.outcome === "red" && takesOut === undefined;
}

/** The check that proved a thing is there also proves that it is gone. */
function takeOuts(goal: Goal, unticked: number[]): Criterion[] {
  return activeCriteria(goal)
    .filter((criterion) => unticked.includes(criterion.number) && canBeTakenOut(criterion))
    .map(({ number, text, check }) => ({
      ...newCriterion(0, `This is taken out: “${text}”`, check),
      takesOut: number,
    }));
}

/** What the owner asked for when they last sent the work back. */
export function requestedChanges(goal: Pick<Goal, "criteria" | "earlierRound">): Criterion[] {
  const { earlierRound } = goal;
  return earlierRound ? activeCriteria(goal).filter(({ number }) => number > earlierRound.criteria.length) : [];
}

/** The owner saw the work and asked for something else, so checks that it passes already have missed their point. */
export function changesPassAlready(goal: Pick<Goal, "criteria" | "earlierRound">): boolean {
  const asked = requestedChanges(goal);
  return asked.length > 0 && asked.every(({ before }) => before?.outcome === "green");
}
