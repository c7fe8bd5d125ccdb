import {
  type BrokenPage,
  type Figures,
  type Hit,
  homePath,
  type Measurement,
  type PageFlaw,
  type Round,
} from "./measurement";

/** One failed request is not a broken page. */
export const failuresForBroken = 3;
const leastMetricReadings = 3;

export function figuresOf(measurement: Measurement): Figures {
  const { rounds, pages, promises, sights } = measurement;
  const broken = brokenPages(measurement);
  const hits = hitsOnWorkingPages(rounds, broken);
  const readings = rounds.flatMap(({ metric }) => metric ?? []);
  const isUp = hits.some(({ path, good }) => path === homePath && good);
  return {
    signal: broken.some(({ path }) => path === homePath) ? "down" : isUp ? "up" : "silent",
    requests: hits.length,
    failed: hits.filter(({ good }) => !good).length,
    ms: usualMs(hits),
    pages: pages.length,
    broken,
    metric: readings.length >= leastMetricReadings ? quantile(readings, 0.5) : null,
    promises,
    sights,
  };
}

/** What keeps the home page from showing the app at all. */
export function homeFlaw({ sights }: Pick<Figures, "sights">): PageFlaw | undefined {
  return sights?.flaws.find(({ path, flaw }) => path === homePath && /^(blank|error|listing|unjudged)$/.test(flaw));
}

/** Of the pages that the site still links to, those that failed every time. */
export function brokenPages({ rounds, pages }: Pick<Measurement, "rounds" | "pages">): BrokenPage[] {
  const byPage = hitsByPage(rounds);
  return pages.flatMap((path) => {
    const hits = byPage.get(path) ?? [];
    const isBroken = hits.length >= failuresForBroken && hits.every(({ good }) => !good);
    return isBroken ? { path, status: hits.at(-1)?.status ?? null } : [];
  });
}

export function hitsOnWorkingPages(rounds: Round[], broken: BrokenPage[]): Hit[] {
  return rounds.flatMap(({ hits }) => hits).filter(({ path }) => !broken.some((page) => page.path === path));
}

export function hitsByPage(rounds: Round[]): Map<string, Hit[]> {
  const byPage = new Map<string, Hit[]>();
  for (const hit of rounds.flatMap(({ hits }) => hits)) {
    if (!byPage.get(hit.path)?.push(hit)) byPage.set(hit.path, [hit]);
  }
  return byPage;
}

/** The median of the good ones, so that one slow request moves nothing. */
export function usualMs(hits: Hit[]): number | null {
  const times = goodTimes(hits);
  return times.length > 0 ? quantile(times, 0.5) : null;
}

export function goodTimes(hits: Hit[]): number[] {
  return hits.filter(({ good }) => good).map(({ ms }) => ms);
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length * share)] ?? 0;
}
