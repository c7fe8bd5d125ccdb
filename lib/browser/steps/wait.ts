import { setTimeout as sleep } from "node:timers/promises";
import { quoted } from "../../wording/count";
import type { Pulse } from "./in-page/pulse";
import { type Miss, unchecked } from "./outcome";
import { addressOf, type PageWatch } from "./watch";

/** `ready` will do to act or to see. `rested` outlasts a fade. After `still`, nothing more is on its way. */
export type Calm = "ready" | "rested" | "still";

/**
 * Time is counted in the page's own beats of about 50 ms, which stretch when the machine is busy. A level is reached after
 * `quiet` beats with no change and no timer of up to `timer` ms, or after `idle` beats on a page that never stops.
 */
const levels: { calm: Calm; quiet: number; timer: number; idle: number }[] = [
  { calm: "still", quiet: 14, timer: 3000, idle: 100 },
  { calm: "rested", quiet: 6, timer: 1500, idle: 50 },
  { calm: "ready", quiet: 2, timer: 500, idle: 16 },
];

/** A development server may take a minute to build a page when it is first asked for. */
export const longestLoadMs = 75_000;
/** Some such pages never finish, since they draw live figures. */
const mostBeatsDrawing = 500;
const sideRequestMs = 5000;
/** A line that an app keeps open for news, by its name. One that asks the very same again is known by that. */
const longPoll = /poll|subscribe\b|\b(listen|watch|wait|stream|comet|changes|updates|sync)\b/i;
const betweenPages = /context was destroyed|Cannot find context|navigated or closed|No frame|has been closed/i;

export const stillLoading = unchecked("The page was still loading after more than a minute.");

/** Asks `attempt` whenever the page is calm enough, until it answers. It must answer when the page is `still`. */
export async function whenCalm<Answer>(
  watch: PageWatch,
  attempt: (calm: Calm) => Promise<Answer | null>,
): Promise<Answer | Miss> {
  // Looking may scroll, and that may bring more into view. So no step gives up on its first look.
  Object.assign(watch, { quiet: Math.min(watch.quiet, 8), idle: Math.min(watch.idle, 70) });
  let [asked, beats]: [Calm | null, number] = [null, 0];
  for (const start = Date.now(); Date.now() - start < longestLoadMs; ) {
    const { page } = watch;
    try {
      const calm = await beat(watch);
      if (!calm || (calm === asked && ++beats % 4 !== 0)) continue;
      asked = calm;
      const answer = await attempt(calm);
      if (answer !== null && page === watch.page) return answer;
    } catch (error) {
      if (watch.page.isClosed() || !betweenPages.test(String(error))) throw error;
      watch.quiet = 0;
      await sleep(20);
    }
  }
  if (!watch.slowData) return stillLoading;
  return unchecked(
    `After more than a minute, the page was still waiting for ${quoted(new URL(watch.slowData).pathname)}.`,
  );
}

/** Call before each thing that a person does. */
export function stir(watch: PageWatch): void {
  const standing = new Set([...watch.requests.keys()].map(addressOf));
  Object.assign(watch, { standing, quiet: 0, idle: 0, alerts: [], actions: watch.actions + 1, heardAt: Date.now() });
}

async function beat(watch: PageWatch): Promise<Calm | null> {
  const pulse = await watch.page.evaluate<Pulse | undefined>('window[Symbol.for("wheelhouse.pulse")]?.()');
  // The browser's own pages, such as its error page, run no script of ours.
  if (!pulse) await sleep(50);
  watch.heardAt = Date.now();
  watch.slowData = null;
  watch.soonestTimer = pulse?.soonest ?? Number.POSITIVE_INFINITY;
  const waits = [...watch.requests].map(([request, { since, isAnswered, isCaused }]) => {
    const type = request.resourceType();
    if (/^(document|script|stylesheet)$/.test(type)) return "page";
    // A body that the app never reads is never reported as finished.
    if (isAnswered && !pulse?.reading.includes(request.url())) return "body";
    if (Date.now() - since < sideRequestMs) return "page";
    if (!/^(fetch|xhr)$/.test(type)) return "none";
    if (isCaused) return "page";
    const isForNews = watch.answered.has(request.url()) || longPoll.test(new URL(request.url()).pathname);
    if (!isForNews) watch.slowData = request.url();
    return "data";
  });
  if (waits.includes("page")) return null;
  watch.quiet = pulse?.hasChanged || waits.includes("body") ? 0 : watch.quiet + 1;
  if (!waits.includes("data") || watch.idle < 16) watch.idle++;
  const reached = levels.find(
    ({ quiet, timer, idle }) => (watch.quiet >= quiet && (pulse?.soonest ?? timer + 1) > timer) || watch.idle >= idle,
  );
  // Slow data may be what the step is waiting for, or a line that the app keeps open for news.
  const isComing = waits.includes("data") || (pulse?.isDrawing && watch.idle < mostBeatsDrawing);
  return reached && isComing ? "ready" : (reached?.calm ?? null);
}
