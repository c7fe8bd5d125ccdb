import type { GoalEvent } from "./event";
import type { GoalFields, StopReason } from "./goal";
import type { Problem } from "./problem";
import type { Attempt } from "./task";

/** What a step or an owner's command decided. It is stored in one transaction, with its events. */
export type GoalChange = { set?: Partial<GoalFields>; attempt?: Attempt; events?: GoalEvent[] };

export function blocked(problem: Problem): GoalChange {
  return { set: { state: "blocked", problem, stopReason: null }, events: [{ type: "blocked", problem }] };
}

export function stopped(reason: StopReason, problem: Problem): GoalChange {
  return { set: { state: "stopped", problem, stopReason: reason }, events: [{ type: "stopped", reason, problem }] };
}

/** Both changes as one. Where they set the same field, the second wins. */
export function both(first: GoalChange, second: GoalChange): GoalChange {
  return {
    set: { ...first.set, ...second.set },
    attempt: second.attempt ?? first.attempt,
    events: [...(first.events ?? []), ...(second.events ?? [])],
  };
}
