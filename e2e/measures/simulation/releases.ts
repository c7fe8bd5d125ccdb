import { hash } from "node:crypto";
import { usualThresholds } from "../../../lib/domain/live/measurement";
import { measureBaseline } from "../../../lib/release/site/measure-baseline";
import type { Probe } from "../../../lib/release/site/probe";
import { validate } from "../../../lib/release/site/validate";

/** What a release does to the site. */
export type Harm = { errorRate?: number; slowerMs?: number; slowHome?: boolean; deadPage?: boolean };

/**
 * One release, through the real measuring and judging, with a scripted site and clock. Its ordinary noise: 1% of requests
 * fail, 2% take ten times as long, times spread widely and drift by up to half, and about every ten minutes all requests
 * fail for up to three seconds.
 */
export async function simulateRelease(seed: number, harm: Harm = {}) {
  const random = seeded(seed);
  const pages = Array.from({ length: Math.floor(random() ** 2 * 60) }, (_, index) => `/page-${index}`);
  const usualMs = 30 + random() * 600;
  const watchMs = [0, 10_000, 60_000, 300_000, 900_000][seed % 5];
  const outages = Array.from({ length: 3 }, () => random() * 1_800_000).map((from) => [from, from + random() * 3000]);
  let clock = 0;
  const siteWith = (
    { errorRate = 0.01, slowerMs = 0, slowHome = false, deadPage = false }: Harm,
    drift: number,
  ): Probe => ({
    entrances: ["/"],
    async visit(path) {
      const ms =
        usualMs * drift * Math.exp(random() + random() - 1) * (random() < 0.02 ? 10 : 1) +
        slowerMs +
        (slowHome && path === "/" ? 5000 : 0);
      const isDown = outages.some(([from, to]) => clock >= from && clock < to);
      const status = isDown ? 503 : path === "/new" ? 404 : random() < errorRate ? 500 : 200;
      // Four are under way at a time.
      clock += ms / 4;
      return {
        path,
        status,
        good: status === 200,
        ms,
        links: path === "/" ? [...pages, ...(deadPage ? ["/new"] : [])] : [],
      };
    },
    readMetric: async () => null,
    look: async () => null,
    runPromises: async () => [],
    wait: async (ms) => {
      clock += ms;
    },
    now: () => clock,
  });
  const baseline = await measureBaseline(siteWith({}, 1), watchMs, usualThresholds);
  return validate(
    siteWith(harm, 0.75 + random() * 0.75),
    { baseline, thresholds: usualThresholds, metric: null },
    { watchMs },
  );
}

function seeded(seed: number): () => number {
  let count = 0;
  return () => hash("md5", `${seed} ${count++}`, "buffer").readUInt32BE() / 2 ** 32;
}
