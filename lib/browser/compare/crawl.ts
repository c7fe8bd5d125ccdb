import { fitsPattern, isPattern, isSafeToOpen, listPageOf, pageKey } from "../pages/addresses";
import type { Guest } from "./open-guest";
import type { PageView } from "./types";
import { markCatchAll, viewOnPhone, viewPage } from "./view-page";

export type Crawl = {
  /** Opened first, and whatever the limits say of pages that are alike. */
  pages: string[];
  /** Opened last, for no link may lead there. */
  guesses: string[];
  /** Links that are not followed. */
  known: string[];
  most: number;
};

const mostAlike = 2;
const mostOnPhone = 5;

/** Two addresses of one page give the same. A query may choose what the page shows. */
export function addressKey(path: string): string {
  return pageKey(path) + (/\?[^#]+/.exec(path)?.[0] ?? "");
}

/** The same for pages that are likely to be made from one mould, such as `/posts/1` and `/posts/2`. */
function mouldOf(path: string): string {
  const plain = addressKey(path)
    .replace(/=[^&]*/g, "")
    .replace(/\d+/g, "0");
  return plain.replace(/^((?:\/#!?)?\/[^/#]+\/(?:.*\/)?)[^/]+$/, "$1*");
}

/** Views these pages and those that they link to, the nearest first. Pages of one mould wait until each mould has had its turn. */
export async function crawl(
  guest: Guest,
  { pages, guesses, known, most }: Crawl,
  signal?: AbortSignal,
): Promise<{ views: PageView[]; leftOut: string[] }> {
  const patterns = pages.filter(isPattern);
  const queue = pages.map((page) => (isPattern(page) ? listPageOf(page) : page));
  const [first, spare, later] = [new Set(queue), [] as string[], [...guesses]];
  const met = new Set(known.map(addressKey));
  const [views, moulds] = [[] as PageView[], new Map<string, number>()];
  const isSeen = (page: string): boolean => views.some((view) => addressKey(view.page) === addressKey(page));

  while (views.length < most) {
    signal?.throwIfAborted();
    const page = queue.shift() ?? later.shift() ?? spare.shift();
    if (page === undefined) break;
    if (isSeen(page)) continue;
    const view = await viewPage(guest, page);
    if (view.outcome === "shows" && views.length < mostOnPhone) view.onPhone = await viewOnPhone(guest);
    views.push(view);
    // A page that hangs takes its tab with it.
    if (view.outcome === "unknown" && view.sights.length === 0)
      await guest.tab.page.goto("about:blank").catch(() => {});
    for (const link of view.links.filter(isSafeToOpen)) {
      if (met.has(addressKey(link)) || first.has(link)) continue;
      met.add(addressKey(link));
      const alike = (moulds.get(mouldOf(link)) ?? 0) + 1;
      moulds.set(mouldOf(link), alike);
      if (alike > mostAlike) spare.push(link);
      else if (patterns.some((pattern) => fitsPattern(pattern, link))) queue.unshift(link);
      else queue.push(link);
    }
  }
  await markCatchAll(guest, views);
  return { views, leftOut: [...queue, ...spare].filter((page) => !isSeen(page)) };
}
