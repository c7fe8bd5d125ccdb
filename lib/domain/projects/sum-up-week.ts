import type { GoalEvent } from "../event";
import type { Week } from "./week";

export type WeekEvent = { goal: Week["started"][number]; event: GoalEvent };

type List = "started" | "proven" | "added" | "broughtBack" | "undone" | "rolledBack" | "stopped" | "discarded";

/** Null for a week in which nothing happened. */
export function sumUpWeek(
  start: string,
  events: WeekEvent[],
  others: Omit<Week, List | "start" | "stepsKept" | "sentBack">,
): Week | null {
  const amountOf = (type: GoalEvent["type"]): number => events.filter(({ event }) => event.type === type).length;
  const added = new Set<string>();
  const last = new Map<string, { goal: WeekEvent["goal"]; list: List }>();
  for (const { goal, event } of events) {
    const list = listOf(event);
    if (list === "added") added.add(goal.id);
    if (list) last.set(goal.id, { goal, list: list === "broughtBack" && added.has(goal.id) ? "added" : list });
  }
  const goalsIn = (list: List): Week[List] =>
    [...last.values()].filter((each) => each.list === list).map(({ goal }) => goal);
  const happened = {
    started: goalsIn("started"),
    proven: goalsIn("proven"),
    added: goalsIn("added"),
    broughtBack: goalsIn("broughtBack"),
    undone: goalsIn("undone"),
    rolledBack: goalsIn("rolledBack"),
    stopped: goalsIn("stopped"),
    discarded: goalsIn("discarded"),
    stepsKept: amountOf("kept"),
    sentBack: amountOf("rejected"),
    ...others,
  };
  const isEmpty = Object.values(happened).every((part) => (Array.isArray(part) ? part.length : part) === 0);
  return isEmpty ? null : { start, ...happened };
}

/** Null for an event that leaves a goal where it was. */
function listOf(event: GoalEvent): List | null {
  if (event.type === "undone") return event.byRollBack ? "rolledBack" : "undone";
  return lists[event.type] ?? null;
}

const lists: Partial<Record<GoalEvent["type"], List>> = {
  started: "started",
  triggered: "started",
  resumed: "started",
  "changes-requested": "started",
  "kept-proven": "started",
  proven: "proven",
  accepted: "added",
  "brought-back": "broughtBack",
  stopped: "stopped",
  blocked: "stopped",
  discarded: "discarded",
};
