import type { GoalEvent } from "../model/event";
import type { Week } from "../model/week";

export type WeekEvent = { goal: Week["started"][number]; event: GoalEvent };

/** Null for a week in which nothing happened. */
export function sumUpWeek(
  start: string,
  events: WeekEvent[],
  spend: Pick<Week, "cost" | "unpricedTokens">,
): Week | null {
  const amountOf = (type: GoalEvent["type"]): number => events.filter(({ event }) => event.type === type).length;
  const goalsWith = (isIt: (event: GoalEvent) => boolean): Week["started"] => [
    ...new Map(events.filter(({ event }) => isIt(event)).map(({ goal }) => [goal.id, goal])).values(),
  ];
  const happened = {
    started: goalsWith(({ type }) => type === "started" || type === "triggered"),
    proven: goalsWith(({ type }) => type === "proven"),
    added: goalsWith(({ type }) => type === "accepted" || type === "brought-back"),
    undone: goalsWith(({ type }) => type === "undone"),
    stopped: goalsWith((event) => event.type === "blocked" || (event.type === "stopped" && event.reason !== "owner")),
    discarded: goalsWith(({ type }) => type === "discarded"),
    stepsKept: amountOf("kept"),
    sentBack: amountOf("rejected"),
    lessons: events.reduce((sum, { event }) => sum + (event.type === "learned" ? event.lessons : 0), 0),
    ...spend,
  };
  const isEmpty = Object.values(happened).every((part) => (Array.isArray(part) ? part.length : part) === 0);
  return isEmpty ? null : { start, ...happened };
}
