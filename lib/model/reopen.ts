import { newCriterion } from "./criterion";
import type { Goal } from "./goal";
import type { GoalChange } from "./goal-change";

/** Sends finished work back with more to prove. Every earlier pass is void. `withdraw` are criteria that no longer hold. */
export function reopen(goal: Goal, added: string[], withdraw: number[] = []): GoalChange {
  const criteria = [
    ...goal.criteria.map((old) => ({ ...old, after: null, withdrawn: old.withdrawn || withdraw.includes(old.number) })),
    ...added.map((text, index) => newCriterion(goal.criteria.length + index + 1, text)),
  ];
  return {
    set: {
      step: null,
      criteria,
      // The test of a withdrawn criterion is about to go, and must not count as lost.
      lastKept: withdraw.length > 0 ? null : goal.lastKept,
      capsCountFrom: goal.attempts.length,
    },
    events: [{ type: "changes-requested", text: added.join(" ") }],
  };
}
