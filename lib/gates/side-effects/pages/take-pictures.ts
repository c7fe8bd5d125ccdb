import { lessThose } from "../../../browser/compare/sights";
import type { PageView, PictureOrder, ShownThing, Tour } from "../../../browser/compare/types";
import type { PagePair } from "../../../domain/gates/verdict";
import { trailTo, viewAmong } from "../differences/compare-views";
import type { PageDifference } from "../differences/difference";

/** Gives the id of each picture, where it could be taken. */
export type Photographer = (version: "before" | "after", orders: PictureOrder[]) => Promise<(string | undefined)[]>;
export type PicturePair = { before?: string; after?: string };

const [mostMarked, mostPairs] = [6, 4];

/** A marked pair for each of the first differences, and a clean pair for each of `pages`. The old version goes first, since it is up. */
export async function takePictures(
  differences: PageDifference[],
  pages: PageView[],
  old: Tour,
  photograph: Photographer,
): Promise<{ marked: PicturePair[]; pagePairs: PagePair[] }> {
  const shown = differences.slice(0, mostMarked);
  const ordersFor = (version: "before" | "after"): PictureOrder[] => [
    ...pages.map((view) => ({ ...trailTo(view), screen: "desktop" as const, marking: null })),
    ...shown.map(({ trail, screen = "desktop", ...marks }) => ({ ...trail, screen, marking: marks[version] })),
  ];
  const before = await photograph("before", ordersFor("before"));
  const after = await photograph("after", ordersFor("after"));
  const pagePairs = pages.flatMap((view, index) => {
    const [was, is] = [viewAmong(old.views, view)?.outcome === "shows" ? before[index] : undefined, after[index]];
    return is ? [{ page: view.page, seenBy: view.seenBy, before: was ?? null, after: is }] : [];
  });
  return {
    pagePairs,
    marked: shown.map((_, index) => ({ before: before[pages.length + index], after: after[pages.length + index] })),
  };
}

/** Those that changed most, or else the home page. One that an account sees just as a stranger does counts once. */
export function mostChangedPages(before: Tour, after: Tour): PageView[] {
  const drawn = ({ text, target, ink, span }: ShownThing): string => JSON.stringify([text, target, ink, span]);
  const showing = after.views.filter(({ outcome }) => outcome === "shows");
  const changed = showing
    .filter(
      (view, index) => showing.findIndex(({ landed, look }) => landed === view.landed && look === view.look) === index,
    )
    .map((view) => {
      const old = viewAmong(before.views, view);
      const differing =
        lessThose(view.sights, old?.sights ?? [], drawn).length +
        lessThose(old?.sights ?? [], view.sights, drawn).length;
      return { view, amount: differing + Number(old?.look !== view.look) };
    })
    .filter(({ amount }) => amount > 0)
    .sort((one, other) => other.amount - one.amount);
  if (changed.length > 0) return changed.slice(0, mostPairs).map(({ view }) => view);
  return [showing.find(({ page }) => page === "/") ?? showing[0]].flatMap((view) => view ?? []);
}
