import { isDeepStrictEqual } from "node:util";
import type { AuditPayload } from "../../domain/audit";
import type { DeedName } from "../../domain/deed";
import type { GoalEvent } from "../../domain/event";
import type { Goal } from "../../domain/goals/goal";
import type { GoalChange } from "../../domain/goals/goal-change";
import { defaultLimits, type GoalLimits } from "../../domain/goals/loop-design";

export type GoalDeed = { did: DeedName; facts?: AuditPayload };

const limitNames = Object.keys(defaultLimits) as (keyof GoalLimits)[];

const byEvent: Partial<Record<GoalEvent["type"], DeedName>> = {
  "hint-added": "give-hint",
  stopped: "stop-goal",
  resumed: "carry-on",
  "kept-proven": "keep-proven",
  "changes-requested": "request-changes",
  discarded: "discard-goal",
};

/** What a command did to a goal, read from the change itself, so that a new command cannot be left out of the log. */
export function deedsOf(goal: Goal, { set = {}, draft = {}, events = [], attempt }: GoalChange): GoalDeed[] {
  const changed = changedFields(goal, set).filter((field) => field !== "revision" && field !== "phase");
  const has = (...types: GoalEvent["type"][]): boolean => events.some(({ type }) => types.includes(type));
  const design = set.design ?? goal.design;
  const limits = Object.fromEntries(limitNames.map((name) => [name, design[name]]));

  // An answer has a row of its own, under the action that it allows or declines.
  if (has("approved", "declined")) return [];
  const trigger = events.find((event) => event.type === "triggered");
  if (trigger || has("started"))
    return [{ did: "start-goal", facts: { ...limits, ...(trigger && { by: trigger.by }) } }];
  if (goal.state === "draft") {
    const inDraft = changedFields(goal.draft ?? {}, draft);
    if (inDraft.includes("armed") && draft.armed) return [{ did: "start-later", facts: limits }];
    const edited = [...changed, ...inDraft.filter((field) => field === "listedFor")];
    const asksWorker = [draft.drafting, draft.stepDrafting].some((job) => job?.state === "running");
    return [
      ...(edited.length > 0 ? [{ did: "change-draft", facts: { changed: edited } } as const] : []),
      ...(asksWorker ? [{ did: "ask-for-draft" } as const] : []),
      ...(inDraft.includes("armed") ? [{ did: "call-off-start" } as const] : []),
    ];
  }

  const deeds: GoalDeed[] = [];
  const newLimits = limitNames.filter((name) => design[name] !== goal.design[name]);
  const fromAndTo = newLimits.flatMap((name) => [
    [`${name}Before`, goal.design[name]],
    [name, design[name]],
  ]);
  if (newLimits.length > 0) deeds.push({ did: "change-limits", facts: Object.fromEntries(fromAndTo) });
  if (set.paused) deeds.push({ did: "pause-goal" });
  else if (set.phase === "taking-back" && goal.phase !== "taking-back") deeds.push({ did: "take-back-changes" });
  else if (attempt?.pivot === "wanted" && has("resumed")) deeds.push({ did: "try-another-way" });
  else for (const { type } of events) if (byEvent[type]) deeds.push({ did: byEvent[type] });
  return deeds.length === 0 && changed.length > 0 ? [{ did: "change-goal", facts: { changed } }] : deeds;
}

function changedFields(stored: Record<string, unknown>, set: Record<string, unknown>): string[] {
  return Object.keys(set).filter((field) => set[field] !== undefined && !isDeepStrictEqual(set[field], stored[field]));
}
