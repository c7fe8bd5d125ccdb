import { setTimeout as sleep } from "node:timers/promises";
import { pageKey } from "../../browser/pages/addresses";
import { limits } from "../../domain/goals/limits";
import { homePath, type PageFlaw } from "../../domain/live/measurement";
import type { ReleasePlan } from "../../domain/live/release";
import { fetchPage } from "./fetch-page";
import { findLinks, mayFollow } from "./find-links";
import type { Probe } from "./probe";

export type LiveSite = Pick<ReleasePlan, "url" | "health" | "metric" | "promises">;

/** `changed` are the addresses that a release is likeliest to have harmed, and `known` the flaws that the site had before. */
type Looking = { mostPages?: number; changed?: string[]; known?: PageFlaw[] };

/** Behind a sign-in, or not for a GET. The page is there, which is all that a stranger can tell. */
const closedToUs = [401, 403, 405];

/** The real site. Everything it does rejects once `signal` aborts. */
export function liveProbe(
  { url, health, metric, promises }: LiveSite,
  signal: AbortSignal,
  looking: Looking = {},
): Probe {
  const { mostPages = limits.livePagesOpened, changed = [], known } = looking;
  const home = new URL(url);
  const entrances = [...new Set([homePath, health ?? homePath])];
  let origin = home.origin;
  return {
    entrances,
    async visit(path) {
      const began = performance.now();
      // Joined as text, so that a path which opens with two slashes names no other host.
      const page = await fetchPage(path === homePath ? home : new URL(home.origin + path), signal);
      if (!page) return null;
      const { status, type, body } = page;
      const ms = Math.round(performance.now() - began);
      const good = status !== null && (status < 400 || (!entrances.includes(path) && closedToUs.includes(status)));
      if (path === homePath && good) origin = page.url.origin;
      const links = /html|^$/i.test(type) && status === 200 ? findLinks(body.toString(), page.url) : [];
      return { path, good, status, ms, links };
    },
    async readMetric() {
      const page = metric && (await fetchPage(new URL(metric.url), signal));
      return page?.status === 200 ? readNumber(page.body.toString()) : null;
    },
    async look(linked) {
      const { lookAtLiveSite } = await import("../../browser/live/look-at-live-site");
      const isUrgent = (path: string): number =>
        Number(path === homePath) * 2 + Number(changed.some((each) => pageKey(each) === pageKey(path)));
      const pages = linked
        .filter((path) => path === homePath || path !== health)
        .sort((one, other) => isUrgent(other) - isUrgent(one));
      const site = { origin, home: home.pathname + home.search, pages, mostPages, known, mayFollow };
      return lookAtLiveSite(site, signal).catch(() => {
        signal.throwIfAborted();
        return null;
      });
    },
    async runPromises() {
      if (promises.length === 0) return [];
      const { runLivePromises } = await import("../../browser/live/run-live-promises");
      // A browser that dies must not end the watch.
      return runLivePromises(origin, promises, signal).catch(() => {
        signal.throwIfAborted();
        return promises.map(({ text }) => ({ text, outcome: "could-not-check" as const }));
      });
    },
    wait: (ms) => sleep(ms, undefined, { signal }),
    now: Date.now,
  };
}

/** A bare number, or JSON that has one under `value` or as its only field. */
export function readNumber(text: string): number | null {
  try {
    const parsed: unknown = JSON.parse(text.trim());
    const fields = typeof parsed === "object" && parsed !== null ? Object.values(parsed) : [parsed];
    const value: unknown = Object(parsed).value ?? (fields.length === 1 ? fields[0] : null);
    const number = typeof value === "string" && value.trim() ? Number(value) : value;
    return typeof number === "number" && Number.isFinite(number) ? number : null;
  } catch {
    return null;
  }
}
