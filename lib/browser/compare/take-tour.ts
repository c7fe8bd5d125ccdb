import { limits } from "../../domain/goals/limits";
import { pageKey } from "../pages/addresses";
import type { Visit, Visiting } from "../visit";
import { crawl } from "./crawl";
import { type Exploring, explorePage } from "./explore";
import { accountsOf, type Guest, openGuest } from "./open-guest";
import type { PageView, SeenBy, Tour, Trail } from "./types";
import { followTrail } from "./use-control";

export type TourOrder = {
  /** The pages that the change touches. */
  pages: string[];
  /** Addresses that the app's code names. */
  guesses: string[];
  hint: string;
  usesControls: boolean;
  mayWrite: boolean;
  /** What the other version showed. The same is done here, and then only what is new is explored. */
  earlier?: {
    pages: { seenBy: SeenBy; page: string }[];
    trails: Trail[];
    links: string[];
    controls: string[];
    names: string[];
  };
};

const [mostNewPages, mostNewControls] = [8, 8];
const longestExploring = 90_000;

/** Sees one version as a stranger and as each account. All pages are read before any control is used, since that changes the data. */
export async function takeTour(visit: Visit, order: TourOrder, visiting: Visiting): Promise<Tour> {
  const { earlier, mayWrite, hint } = order;
  const tour: Tour = { views: [], trails: [], leftOut: [], controlsLeftOut: 0, refused: [] };
  const guests: Guest[] = [];
  for (const account of [null, ...accountsOf(visiting)]) {
    const guest = await openGuest(visit, account, { round: 0, mayWrite });
    if (!guest) {
      tour.refused.push(account?.name ?? "");
      continue;
    }
    guests.push(guest);
    const locked = tour.views.filter(({ outcome }) => outcome === "locked").map(({ page }) => page);
    const repeated = earlier?.pages.filter(({ seenBy }) => seenBy === guest.seenBy).map(({ page }) => page) ?? [];
    const pages = [...new Set([...repeated, ...order.pages, guest.start, ...(repeated.length > 0 ? [] : locked)])];
    const share = guests.length > 2 ? limits.pagesCompared / 2 : limits.pagesCompared;
    const most = repeated.length > 0 ? repeated.length + mostNewPages : share;
    const route = { pages, guesses: earlier ? [] : order.guesses, known: earlier?.links ?? [], most };
    const { views, leftOut } = await crawl(guest, route, visiting.signal);
    tour.views.push(...views);
    tour.leftOut.push(...leftOut);
  }
  if (!order.usesControls) return tour;

  for (const trail of earlier?.trails ?? []) {
    const guest = guests.find(({ seenBy }) => seenBy === trail.seenBy);
    if (guest) tour.trails.push(await followTrail(guest, trail, earlier?.names));
  }
  const state: Exploring = {
    known: new Set(earlier?.controls),
    shapes: new Map(),
    pages: new Set(tour.views.map(({ seenBy, page }) => `${seenBy} ${pageKey(page)}`)),
    hint,
    leftOut: 0,
    endsAt: Date.now() + longestExploring,
  };
  const named = ({ sights }: PageView): number =>
    sights.filter(({ text }) => text.length > 3 && hint.includes(text)).length / (sights.length + 1);
  const views = tour.views
    .filter(({ outcome, sights }) => outcome === "shows" && sights.some(({ isControl }) => isControl))
    .toSorted((one, other) => named(other) - named(one));
  let left: number = earlier ? mostNewControls : limits.controlsTried;
  for (const [index, view] of views.entries()) {
    const guest = guests.find(({ seenBy }) => seenBy === view.seenBy) as Guest;
    const waiting = views.slice(index + 1).flatMap(({ sights }) => sights.filter(({ isControl }) => isControl));
    const forOthers = Math.min(Math.floor(left * 0.4), new Set(waiting.map(({ text }) => text)).size);
    const trails = await explorePage(guest, view, left - forOthers, state);
    left -= trails.flatMap(({ handles }) => handles).length;
    tour.trails.push(...trails);
  }
  return { ...tour, controlsLeftOut: state.leftOut };
}
