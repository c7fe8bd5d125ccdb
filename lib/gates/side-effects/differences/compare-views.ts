import { addressKey } from "../../../browser/compare/crawl";
import { lessThose } from "../../../browser/compare/sights";
import type { PageView, ShownThing, Trail } from "../../../browser/compare/types";
import { pageKey } from "../../../browser/pages/addresses";
import { isToGo } from "../asked/removal";
import { keywordsOf, shareAmong } from "../asked/words";
import { compareLooks } from "./compare-looks";
import { compareSights } from "./compare-sights";
import type { Comparing, PageDifference, Unlikeness } from "./difference";
import { matchSights, sightKey } from "./match-sights";

export function isDead(view: PageView | undefined): boolean {
  return view?.outcome === "missing" || view?.outcome === "error";
}

export function viewAmong(views: PageView[], { seenBy, page }: Pick<Trail, "seenBy" | "page">): PageView | undefined {
  return views.find((view) => view.seenBy === seenBy && addressKey(view.page) === addressKey(page));
}

export function trailTo({ seenBy, page }: Pick<Trail, "seenBy" | "page">): Trail {
  return { seenBy, page, handles: [] };
}

/** One page as it loads, before and after. */
export function compareViews(before: PageView, after: PageView, comparing: Comparing): PageDifference[] {
  const trail = trailTo(before);
  if (before.outcome === "locked" && after.outcome === "shows" && before.seenBy === null && !comparing.wish.is.signIn)
    return [
      {
        trail,
        kind: "reworded",
        what: `lock of ${before.page}`,
        says: "visitors no longer have to sign in",
        before: null,
        after: null,
      },
    ];
  if (before.outcome !== "shows" || after.outcome === "unknown") return [];
  if (after.outcome !== "shows") return weighLostPage(before, after, comparing).map((each) => ({ ...each, trail }));

  const matching = matchSights(before.sights, after.sights, comparing);
  const onComputer = [
    ...compareSights(before, after.hidden, matching, comparing),
    ...compareLooks(before, after, [...matching.same, ...matching.moved], comparing),
  ];
  return [
    ...onComputer.map((each) => ({ ...each, trail })),
    ...lostOnPhone(before, after, comparing).map((each) => ({ ...each, trail, screen: "phone" as const })),
  ];
}

/** Only what a computer still shows, or never did. */
function lostOnPhone(
  { onPhone: before, ...was }: PageView,
  { onPhone: after, ...is }: PageView,
  comparing: Comparing,
): Unlikeness[] {
  if (!before || !after) return [];
  const keyOf = (sight: ShownThing): string => sightKey(sight, comparing.steady);
  const lostAnyway = new Set(lessThose(was.sights, is.sights, keyOf).map(keyOf));
  const matching = { ...matchSights(before.sights, after.sights, comparing), moved: [] };
  const { phone, looks } = comparing.wish.is;
  return compareSights(before, after.hidden, matching, comparing)
    .filter(({ what }) => !lostAnyway.has(what))
    .map((each) => (each.kind === "gone" && (phone || looks) ? { ...each, kind: "perhaps-asked" } : each));
}

function weighLostPage(
  before: PageView,
  { outcome }: PageView,
  { wish, links, newWords, steady }: Comparing,
): Unlikeness[] {
  const whole = { what: `page ${addressKey(before.page)}`, before: null, after: null };
  if (outcome === "locked") {
    const kind = wish.is.signIn ? "perhaps-asked" : "gone";
    const isMeant = wish.is.signIn && shareAmong(keywordsOf(before.page), wish.keywords) > 0;
    return isMeant ? [] : [{ ...whole, kind, says: "visitors are now turned away, or asked to sign in" }];
  }
  const names = [
    before.page.replace(/\.\w+$/, ""),
    ...before.sights.filter(({ rank }) => rank === 1).map(({ text }) => text),
  ];
  const mayGo = outcome !== "error" && pageKey(before.page) !== "/";
  if (mayGo && names.some((name) => isToGo(name, wish))) return [];
  const isSpokenOf = names.some((name) => shareAmong(keywordsOf(name), wish.keywords) >= 0.5);
  const hasMoved =
    shareAmong(
      before.sights.map((sight) => sightKey(sight, steady)),
      newWords,
    ) > 0.8;
  const mayBeMeant = isSpokenOf || hasMoved || !links.has(addressKey(before.page));
  const mayBeAsked = mayGo && mayBeMeant && (wish.is.reshaping || wish.is.replacing || wish.removals.length > 0);
  const says = outcome === "error" ? "there is now only an error or a blank screen" : "there is no page any more";
  return [{ ...whole, kind: mayBeAsked ? "perhaps-asked" : "dead-page", says }];
}
