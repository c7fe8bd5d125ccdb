import type { Week } from "../model/week";
import { largeNumber } from "./amounts";
import { capitalised, count } from "./count";
import { formatCost } from "./spend";

export type WeekWords = {
  title: string;
  headline: string;
  lists: { title: string; goals: Week["added"] }[];
  notes: string[];
};

export function weekWords(week: Week): WeekWords {
  const { started, proven, added, undone, stopped, discarded, stepsKept, sentBack, lessons } = week;
  const notAmong = (goals: Week["added"], further: Week["added"]): Week["added"] =>
    goals.filter(({ id }) => !further.some((other) => other.id === id));
  // A goal is listed once, under the furthest that it got.
  const lists = [
    { title: "Added to your app", goals: notAmong(added, undone) },
    { title: "Undone", goals: undone },
    { title: "Proven", goals: notAmong(proven, [...added, ...discarded]) },
    { title: "Stopped on the way", goals: notAmong(stopped, [...proven, ...added, ...discarded]) },
    { title: "Thrown away", goals: discarded },
    { title: "Started", goals: notAmong(started, [...proven, ...added, ...stopped, ...discarded]) },
  ].filter(({ goals }) => goals.length > 0);
  const notes = [
    stepsKept > 0 && `${capitalised(count(stepsKept, "step"))} passed the checks.`,
    sentBack > 0 && `The checks sent back ${count(sentBack, "try", "tries")}.`,
    lessons > 0 && `We noted ${count(lessons, "lesson")}.`,
    costOf(week),
  ].filter((note) => note !== false);
  const monday = new Date(`${week.start}T12:00`).toLocaleDateString("en-GB", { dateStyle: "long" });
  return { title: `The week of ${monday}`, headline: headlineOf(week), lists, notes };
}

function headlineOf({ added, undone, proven, stopped }: Week): string {
  const stayed = added.filter(({ id }) => !undone.some((other) => other.id === id)).length;
  if (stayed > 0) return `${capitalised(count(stayed, "goal was", "goals were"))} added to your app.`;
  if (undone.length > 0) return `${capitalised(count(undone.length, "goal was", "goals were"))} undone.`;
  if (proven.length > 0)
    return `${capitalised(count(proven.length, "goal was", "goals were"))} proven. Your app did not change.`;
  if (stopped.length > 0)
    return `${capitalised(count(stopped.length, "goal"))} stopped on the way. Your app did not change.`;
  return "There was some work, but your app did not change.";
}

function costOf({ cost, unpricedTokens }: Week): string {
  const known = `You spent ${cost > 0 ? formatCost({ cost }).toLowerCase() : "nothing"}.`;
  if (unpricedTokens === 0) return known;
  const unknown = `We do not know the price of ${largeNumber(unpricedTokens)} tokens that were used.`;
  return cost > 0 ? `${known} ${unknown}` : unknown;
}
