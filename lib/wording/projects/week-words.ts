import type { Release } from "../../domain/live/release";
import type { Week } from "../../domain/projects/week";
import { largeNumber } from "../amounts";
import { capitalised, count } from "../count";
import { formatCost } from "../goals/spend";
import { problemTitle } from "../live/problems";
import { releaseStatus } from "../live/release-status";

export type WeekWords = {
  title: string;
  headline: string;
  lists: { title: string; goals: Week["added"] }[];
  releases: { id: string; day: string; label: string; sentence: string }[];
  problems: string[];
  notes: string[];
};

/** What is read when the report is: its releases, oldest first, and which of its goals are in the app now. */
export type Since = { releases: Release[]; inApp: Set<string> };

export function weekWords(week: Week, since: Since): WeekWords {
  const { started, proven, added, broughtBack, undone, rolledBack, stopped, discarded } = week;
  const { stepsKept, sentBack, lessons } = week;
  const inApp = (goals: Week["added"], is: boolean): Week["added"] =>
    goals.filter(({ id }) => since.inApp.has(id) === is);
  const lists = [
    { title: "Added to your app", goals: added },
    { title: "Brought back", goals: broughtBack },
    { title: "Undone", goals: inApp(undone, false) },
    { title: "Taken out by a rollback", goals: inApp(rolledBack, false) },
    { title: "Undone, and brought back since", goals: inApp([...undone, ...rolledBack], true) },
    { title: "Proven", goals: proven },
    { title: "Stopped on the way", goals: stopped },
    { title: "Thrown away", goals: discarded },
    { title: "Worked on", goals: started },
  ].filter(({ goals }) => goals.length > 0);
  const releases = since.releases.map((release) => {
    const { label, sentence } = releaseStatus(release);
    const day = release.createdAt.toLocaleDateString("en-GB", { day: "numeric", month: "long" });
    return { id: release.id, day, label, sentence };
  });
  const notes = [
    stepsKept > 0 && `${capitalised(count(stepsKept, "step"))} passed the checks.`,
    sentBack > 0 && `The checks sent back ${count(sentBack, "try", "tries")}.`,
    lessons > 0 && `We noted ${count(lessons, "lesson")}.`,
    costOf(week),
  ].filter((note) => note !== false);
  const monday = new Date(`${week.start}T12:00`).toLocaleDateString("en-GB", { dateStyle: "long" });
  const headline = [goalsHeadline(week), ...liveHeadlines(week, releases)].join(" ");
  return { title: `The week of ${monday}`, headline, lists, releases, problems: problemLines(week), notes };
}

function goalsHeadline({ added, broughtBack, undone, rolledBack, proven, stopped }: Week): string {
  const were = ({ length }: Week["added"], what: string): string[] =>
    length > 0 ? [`${capitalised(count(length, "goal was", "goals were"))} ${what}.`] : [];
  const moves = [
    ...were(added, "added to your app"),
    ...were(broughtBack, "brought back"),
    ...were(undone, "undone"),
    ...were(rolledBack, "taken out by a rollback"),
  ];
  if (moves.length > 0) return moves.join(" ");
  const [furthest] = [...were(proven, "proven"), ...were(stopped, "stopped on the way")];
  return furthest ? `${furthest} None was added to your app.` : "No goal was added to your app.";
}

function liveHeadlines({ problems }: Week, releases: WeekWords["releases"]): string[] {
  const last = releases.at(-1)?.label;
  return [
    releases.length === 1 && `There was one release: ${last}.`,
    releases.length > 1 && `There were ${count(releases.length, "release")}. The last one: ${last}.`,
    problems.length > 0 && `Your live site had ${count(problems.length, "problem")}.`,
  ].filter((sentence) => sentence !== false);
}

function problemLines({ problems }: Week): string[] {
  const titles = problems.map(problemTitle);
  return [...new Set(titles)].map((title) => {
    const alike = titles.filter((each) => each === title).length;
    return alike > 1 ? `${title} (${count(alike, "like this", "like this")})` : title;
  });
}

function costOf({ cost, unpricedTokens }: Week): string {
  const known = `You spent ${cost > 0 ? formatCost({ cost }).toLowerCase() : "nothing"}.`;
  if (unpricedTokens === 0) return known;
  const unknown = `We do not know the price of ${largeNumber(unpricedTokens)} tokens that were used. Each goal’s page has our estimate.`;
  return cost > 0 ? `${known} ${unknown}` : unknown;
}
