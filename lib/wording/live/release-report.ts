import type { Figures } from "../../domain/live/measurement";
import { chartPeriods, type Release, type ReleasePlan } from "../../domain/live/release";
import { duration } from "../amounts";
import { capitalised, count, quoted } from "../count";
import { brokenSentence, figuresSentence, flawSentence, percent, regressionSentence, seconds } from "./figures";
import { heldSentence, someFiles } from "./held-back";
import { releaseStatus } from "./release-status";

export const phaseTitles = { before: "Before", after: "After", recovery: "After the rollback" } as const;

/** There is no `failedShare` where a page is broken, since the figures then count only the other pages. */
type Measured = { title: string; sentence: string; ms: number | null; failedShare: number | null };

export type ReleaseReport = {
  worse: string[];
  measured: Measured[];
  notes: string[];
  details: string;
};

export function releaseReport(release: Release): ReleaseReport {
  const { plan, progress } = release;
  const figures = { before: progress.before, after: progress.after?.figures, recovery: progress.recovery?.figures };
  const runDetails = [progress.published, progress.republished].flatMap((run) =>
    run ? `$ ${plan.command}\n${run.output}\n(${run.ending})` : [],
  );
  const errorDetails =
    progress.after?.figures.sights?.flaws.flatMap(({ flaw, path, subject }) =>
      flaw === "script" ? `${path}: ${subject}` : [],
    ) ?? [];
  return {
    worse: progress.after?.worse.slice(0, 10).map(regressionSentence) ?? [],
    measured: chartPeriods.flatMap((phase) => (figures[phase] ? measuredIn(phaseTitles[phase], figures[phase]) : [])),
    notes: notesOn(release),
    details: [plan.commit, ...runDetails, ...errorDetails, progress.problem?.details].filter(Boolean).join("\n\n"),
  };
}

function measuredIn(title: string, figures: Figures): Measured {
  const { ms, failed, requests, broken } = figures;
  const failedShare = broken.length === 0 && requests > 0 ? failed / requests : null;
  return { title, sentence: figuresSentence(figures), ms, failedShare };
}

/** For the command line. */
export function releaseText(release: Release): string {
  const { sentence, next } = releaseStatus(release);
  const { worse, measured, notes, details } = releaseReport(release);
  const { heldBack, stoppedBy } = release.progress;
  const lines = [
    ...worse.slice(1),
    ...stoppedBy.map(heldSentence),
    ...measured.map(({ title, sentence }) => `${title}: ${sentence}`),
    ...notes,
    ...heldBack.map((file) => `Held back: ${heldSentence(file)}`),
  ];
  const isClean = release.ending === "kept" || release.ending === "rolled-back";
  return [`${sentence} ${next}`.trim(), lines.map((line) => `- ${line}`).join("\n"), !isClean && details]
    .filter(Boolean)
    .join("\n\n");
}

/** What the owner agrees to. */
export function watchRules({ thresholds, metric, health, promises }: ReleasePlan): string[] {
  const { errorRise, slowerTimes, slowerMs } = thresholds;
  return [
    `The home page${health ? ", the health page" : ""} or a page that the site links to stops working.`,
    "In a real browser, a page goes blank, a script fails or a picture is lost.",
    `Of every 100 visits, at least ${errorRise * 100} more fail than before.`,
    `Pages take ${slowerTimes} times as long to load, and ${seconds(slowerMs)} more.`,
    metric &&
      `The number that you watch ${metric.better === "higher" ? "falls" : "rises"} by more than ${percent(metric.tolerance)}.`,
    promises.length > 0 &&
      `A promise that holds now breaks. We try ${count(promises.length, "promise")} on the live site.`,
  ].filter((rule) => typeof rule === "string");
}

/** In figures, since it is also put in a box to be edited. */
export function watchLength(watchSeconds: number): string {
  return watchSeconds > 0 && watchSeconds % 60 === 0
    ? duration(watchSeconds / 60)
    : `${watchSeconds} ${watchSeconds === 1 ? "second" : "seconds"}`;
}

/** What was not checked, and what else is worth knowing. */
function notesOn({ plan, progress: { before, after, media, leftThere } }: Release): string[] {
  if (!before || !after) return [];
  const { figures, blips, worse } = after;
  const neverHeld = figures.promises.filter(
    ({ text, outcome }) => outcome !== "green" && !worse.some((each) => each.kind === "promise" && each.text === text),
  );
  const oldFaults =
    figures.signal === "up"
      ? figures.broken.filter(({ path }) => !worse.some((each) => each.kind === "page" && each.path === path))
      : [];
  const { flaws = [], unopened = [] } = figures.sights ?? {};
  const oldFlaws = flaws.filter(({ key }) => !worse.some((each) => each.kind === "flaw" && each.key === key));
  const wasKnown = (key: string): boolean => Boolean(before.sights?.flaws.some((each) => each.key === key));
  return [
    before.signal !== "up" && "Your site did not work before, so we had nothing to compare with.",
    ...oldFaults
      .slice(0, 5)
      .map((page) => `${brokenSentence(page)}${before.signal === "up" ? " That was so before, too." : ""}`),
    ...oldFlaws
      .slice(0, 5)
      .map((flaw) => `${flawSentence(flaw)}${wasKnown(flaw.key) ? " That was so before, too." : ""}`),
    unopened.length > 0 && `We did not open ${count(unopened.length, "more page")} in a browser.`,
    media.length > 0 && `Your pages use these, so we sent them too: ${someFiles(media)}.`,
    leftThere.length > 0 &&
      `These have left your app, but are still online: ${someFiles(leftThere)}. Someone edited them in your server’s folder, so we did not remove them.`,
    blips > 0 && `${capitalised(count(blips, "time"))}, the site looked worse and then was well again.`,
    plan.metric &&
      (before.metric === null || figures.metric === null) &&
      "We could not read the number that you watch, so it was not checked.",
    ...neverHeld.map(
      ({ text }) => `We could not show this promise on the live site. It may need test data: ${quoted(text)}.`,
    ),
    plan.otherPromises > 0 &&
      `We left ${count(plan.otherPromises, "promise")} out. On the live site we only try those that look at a page and change nothing.`,
  ].filter((note) => typeof note === "string");
}
