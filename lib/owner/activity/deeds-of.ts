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
export function deedsOf(goal: Goal, { set = {}, events = [], attempt }: GoalChange): GoalDeed[] {
  const changed = (Object.keys(set) as (keyof typeof set)[]).filter(
    (field) => set[field] !== undefined && !isDeepStrictEqual(set[field], goal[field]),
  );
  const has = (...types: GoalEvent["type"][]): boolean => events.some(({ type }) => types.includes(type));
  const design = set.design ?? goal.design;
  const limits = Object.fromEntries(limitNames.map((name) => [name, design[name]]));

  // An answer has a row of its own, under the action that it allows or declines.
  if (has("approved", "declined")) return [];
  const trigger = events.find((event) => event.type === "triggered");
  if (trigger || has("started"))
    return [{ did: "start-goal", facts: { ...limits, ...(trigger && { by: trigger.by }) } }];
  if (goal.state === "draft") {
    if (changed.includes("armed") && set.armed) return [{ did: "start-later", facts: limits }];
    const edited = changed.filter((field) => !["armed", "revision", "drafting", "stepDrafting"].includes(field));
    const asksWorker = [set.drafting, set.stepDrafting].some((job) => job?.state === "running");
    return [
      ...(edited.length > 0 ? [{ did: "change-draft", facts: { changed: edited } } as const] : []),
      ...(asksWorker ? [{ did: "ask-for-draft" } as const] : []),
      ...(changed.includes("armed") ? [{ did: "call-off-start" } as const] : []),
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
  else if (set.earlierRound?.isWanted) deeds.push({ did: "take-back-changes" });
  else if (attempt?.pivot === "wanted" && has("resumed")) deeds.push({ did: "try-another-way" });
  else for (const { type } of events) if (byEvent[type]) deeds.push({ did: byEvent[type] });
  const others = changed.filter((field) => field !== "revision");
  return deeds.length === 0 && others.length > 0 ? [{ did: "change-goal", facts: { changed: others } }] : deeds;
}
