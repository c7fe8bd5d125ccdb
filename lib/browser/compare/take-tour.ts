import { limits } from "../../domain/goals/limits";
import type { Visit, Visiting } from "../visit";
import { crawl } from "./crawl";
import { accountsOf, type Guest, openGuest } from "./open-guest";
import { tryControls } from "./try-controls";
import type { SeenBy, Tour, Trail } from "./types";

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

const mostNewPages = 8;

/** Sees one version as a stranger and as each account. All pages are read before any control is used, since that changes the data. */
export async function takeTour(visit: Visit, order: TourOrder, visiting: Visiting): Promise<Tour> {
  const { earlier, mayWrite } = order;
  const tour: Tour = { views: [], trails: [], leftOut: [], controlsLeftOut: 0, refused: [] };
  const guests: Guest[] = [];
  for (const account of [null, ...accountsOf(visiting)]) {
    const guest = await openGuest(visit, account, { isPatient: false, mayWrite });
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
  return order.usesControls ? { ...tour, ...(await tryControls(guests, tour.views, order)) } : tour;
}
