import type { GoalEvent } from "../event";
import type { Problem } from "../problem";
import type { GoalDraft } from "./draft";
import type { GoalFields, StopReason } from "./goal";
import type { Attempt } from "./task";

/** What a step or an owner's command decided. It is stored in one transaction, with its events. */
export type GoalChange = {
  set?: Partial<GoalFields>;
  /** It has no effect on a goal that has started. */
  draft?: Partial<GoalDraft>;
  attempt?: Attempt;
  /** The attempts past this number are no longer part of the work. */
  dropsAttemptsAfter?: number;
  events?: GoalEvent[];
  /** Proposals whose answer this change carries out. Spent with it, an answer is neither lost in a crash nor used twice. */
  spends?: string[];
};

export const waitingForOwner: GoalChange = { set: { state: "waiting_user" } };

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
    draft: first.draft || second.draft ? { ...first.draft, ...second.draft } : undefined,
    attempt: second.attempt ?? first.attempt,
    dropsAttemptsAfter: second.dropsAttemptsAfter ?? first.dropsAttemptsAfter,
    spends: [...(first.spends ?? []), ...(second.spends ?? [])],
    events: [...(first.events ?? []), ...(second.events ?? [])],
  };
}
