import { limits } from "../../domain/goals/limits";
import { type Hit, homePath, type Measurement, type Round } from "../../domain/live/measurement";
import { failuresForBroken, hitsByPage } from "../../domain/live/site-figures";
import type { Probe, Visited } from "./probe";

export const requestsInRound = 20;
/** 200 requests tell 20% of errors from 1% all but about once in a million. */
export const leastRounds = 10;
const atOnce = 4;
const longestGapMs = 30_000;
/** A site that gives nothing good is not asked 200 times, with a wait for each. */
const mostDeadRounds = 2;

export type Measuring = {
  /** The rounds are spread over this long. */
  spanMs: number;
  until?: (soFar: Measurement) => boolean;
  onRound?: (round: Round) => Promise<void>;
};

/** Visits the site in rounds, following its links as they are at the time, and then opens it in a browser. */
export async function measure(probe: Probe, { spanMs, until, onRound }: Measuring): Promise<Measurement> {
  const planned = Math.max(leastRounds, Math.ceil(spanMs / longestGapMs));
  const began = probe.now();
  const latest = new Map<string, Visited>();
  const soFar: Measurement = { rounds: [], pages: probe.entrances, promises: [], sights: null };
  const visit = async (path: string): Promise<Hit[]> => {
    const visited = await probe.visit(path);
    if (!visited) return [];
    if (visited.good) latest.set(path, visited);
    return [{ path, good: visited.good, status: visited.status, ms: visited.ms }];
  };
  const inBrowser = async (): Promise<Pick<Measurement, "sights" | "promises">> => {
    const working = soFar.pages.filter((path) => latest.has(path));
    if (!latest.has(homePath)) return { sights: null, promises: [] };
    const [sights, promises] = await Promise.all([probe.look(working), probe.runPromises()]);
    return { sights, promises };
  };

  for (let number = 0; number < planned; number++) {
    await probe.wait(Math.max(0, began + (spanMs * number) / (planned - 1) - probe.now()));
    const hits = await visit(homePath);
    const queue = nextPages(linkedPages(probe.entrances, latest), soFar.rounds);
    const takeTurns = async (): Promise<void> => {
      for (let path = queue.shift(); path; path = queue.shift()) hits.push(...(await visit(path)));
    };
    await Promise.all(Array.from({ length: atOnce }, takeTurns));
    const round = { hits, metric: await probe.readMetric() };
    soFar.rounds.push(round);
    soFar.pages = linkedPages(probe.entrances, latest);
    await onRound?.(round);

    // In a long watch, a white page or a broken promise should not wait for the end to be found.
    if (number === 0 && spanMs > longestGapMs) Object.assign(soFar, await inBrowser());
    const isDead = latest.size === 0 && hits.length > 0 && soFar.rounds.length >= mostDeadRounds;
    if (isDead || until?.(soFar)) break;
  }
  return { ...soFar, ...(await inBrowser()) };
}

/** Nearest to the home page first. */
function linkedPages(entrances: string[], latest: Map<string, Visited>): string[] {
  const pages = new Set(entrances);
  for (const path of pages)
    for (const link of latest.get(path)?.links ?? []) if (pages.size < limits.livePages) pages.add(link);
  return [...pages];
}

/** A page that has only failed goes first, until that is settled. The rest take turns. */
function nextPages(pages: string[], rounds: Round[]): string[] {
  const byPage = hitsByPage(rounds);
  const turns = pages.map((path) => {
    const hits = byPage.get(path) ?? [];
    const isInDoubt = hits.length > 0 && hits.length < failuresForBroken && hits.every(({ good }) => !good);
    return { path, visits: isInDoubt ? hits.length - failuresForBroken : hits.length };
  });
  return Array.from({ length: requestsInRound - 1 }, () => {
    const next = turns.reduce((least, each) => (each.visits < least.visits ? each : least));
    next.visits++;
    return next.path;
  });
}
