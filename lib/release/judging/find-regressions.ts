import type { Metric } from "../../domain/live/live-settings";
import type { Figures, Hit, Measurement, Regression, Round, Thresholds } from "../../domain/live/measurement";
import { figuresOf, goodTimes, hitsByPage, hitsOnWorkingPages, quantile } from "../../domain/live/site-figures";

export type Yardstick = { baseline: Measurement; thresholds: Thresholds; metric: Metric | null };

const leastFailures = 4;
/** Standard errors of the difference. Chance alone gets this far about once in 700. */
const beyondChance = 3;
const leastTimings = 5;

/** The ways in which the site is worse than it was. With a site that was not up before, there is nothing to be worse than. */
export function findRegressions(measured: Measurement, { baseline, thresholds, metric }: Yardstick): Regression[] {
  const [before, after] = [figuresOf(baseline), figuresOf(measured)];
  if (before.signal !== "up") return [];
  const wasBroken = (path: string): boolean => before.broken.some((page) => page.path === path);
  const held = before.promises.filter(({ outcome }) => outcome === "green").map(({ text }) => text);
  const [earlier, later] = [
    hitsOnWorkingPages(withoutWorstRound(baseline.rounds), before.broken),
    hitsOnWorkingPages(withoutWorstRound(measured.rounds), [...before.broken, ...after.broken]),
  ];
  return [
    ...after.broken.filter(({ path }) => !wasBroken(path)).map((page): Regression => ({ ...page, kind: "page" })),
    ...newFlaws(before, after),
    // The owner is given the shares of all the rounds, which are the ones in the chart.
    ...(hasMoreErrors(earlier, later, thresholds)
      ? [{ kind: "errors" as const, before: before.failed / before.requests, after: after.failed / after.requests }]
      : []),
    ...after.promises
      .filter(({ text, outcome }) => outcome === "red" && held.includes(text))
      .map(({ text }): Regression => ({ kind: "promise", text })),
    ...slower(baseline.rounds, measured.rounds, thresholds),
    ...(metric ? worseMetric(before, after, metric) : []),
  ];
}

/** A page that was there and was not opened before may have had its flaw all along. */
function newFlaws({ sights: then }: Figures, { sights: now }: Figures): Regression[] {
  if (!then || !now) return [];
  const known = new Set(then.flaws.map(({ key }) => key));
  return now.flaws
    .filter(({ flaw, key, path }) => flaw !== "unjudged" && !known.has(key) && !then.unopened.includes(path))
    .map((flaw) => ({ ...flaw, kind: "flaw" }));
}

/** One hiccup would otherwise excuse a bad release, or condemn a good one. */
function withoutWorstRound(rounds: Round[]): Round[] {
  return rounds
    .toSorted((one, other) => failuresIn(other.hits) - failuresIn(one.hits))
    .slice(rounds.length > 1 ? 1 : 0);
}

/** A rise past the threshold, which a two-proportion test does not put down to chance. */
function hasMoreErrors(earlier: Hit[], later: Hit[], { errorRise }: Thresholds): boolean {
  if (failuresIn(later) < leastFailures || earlier.length === 0) return false;
  const [before, after] = [failuresIn(earlier) / earlier.length, failuresIn(later) / later.length];
  const pooled = failuresIn([...earlier, ...later]) / (earlier.length + later.length);
  const standardError = Math.sqrt(pooled * (1 - pooled) * (1 / earlier.length + 1 / later.length));
  return after - before >= Math.max(errorRise, beyondChance * standardError);
}

/**
 * The site as a whole, or else any one page. Only pages that both versions have are compared. Among many pages with few
 * timings, some median always doubles by chance, so a page's quicker times must be past the threshold of its slower ones before.
 */
function slower(earlier: Round[], later: Round[], { slowerTimes, slowerMs }: Thresholds): Regression[] {
  const [then, now] = [hitsByPage(earlier), hitsByPage(later)];
  const shared = [...now.keys()].filter((path) => then.has(path));
  const compare = (paths: string[], path: string | null): Regression[] => {
    const timesIn = (byPage: Map<string, Hit[]>): number[] =>
      goodTimes(paths.flatMap((each) => byPage.get(each) ?? []));
    const [old, fresh] = [timesIn(then), timesIn(now)];
    if (Math.min(old.length, fresh.length) < leastTimings) return [];
    const [before, after] = [quantile(old, 0.5), quantile(fresh, 0.5)];
    const isClear = quantile(fresh, 0.25) > quantile(old, 0.75) * (path === null ? 1 : slowerTimes);
    return isClear && after > before * slowerTimes && after - before > slowerMs
      ? [{ kind: "slow", path, before, after }]
      : [];
  };
  const whole = compare(shared, null);
  return whole.length > 0 ? whole : shared.flatMap((path) => compare([path], path));
}

function worseMetric(
  { metric: before }: Figures,
  { metric: after }: Figures,
  { better, tolerance }: Metric,
): Regression[] {
  if (before === null || after === null) return [];
  const loss = better === "higher" ? before - after : after - before;
  return loss > tolerance * Math.abs(before) ? [{ kind: "metric", before, after }] : [];
}

function failuresIn(hits: Hit[]): number {
  return hits.filter(({ good }) => !good).length;
}
