import { addressKey } from "../../../browser/compare/crawl";
import type { Tour, Trail } from "../../../browser/compare/types";
import { compareTrails } from "./compare-trails";
import { compareViews, trailTo, viewAmong } from "./compare-views";
import { type Comparing, differenceKinds, type PageDifference } from "./difference";
import { findDeadLinks } from "./find-dead-links";

export function trailKey({ seenBy, page, handles, screen }: Trail): string {
  return JSON.stringify([seenBy, addressKey(page), handles, screen]);
}

/** All that differs, the gravest first. `isStrict` is for a second look, where no doubt may remain. */
export function compareTours(before: Tour, after: Tour, comparing: Comparing, isStrict = false): PageDifference[] {
  const onPages = after.views.flatMap((view) => {
    const old = viewAmong(before.views, view);
    const dead = view.outcome === "shows" ? findDeadLinks(view, before.views, after.views, comparing) : [];
    return [...(old ? compareViews(old, view, comparing) : []), ...dead];
  });
  const inUse = after.trails.flatMap((trail) => {
    const [was, is] = [viewAmong(before.views, trail), viewAmong(after.views, trail)];
    if (is?.outcome !== "shows") return [];
    const old = before.trails.find((each) => trailKey(each) === trailKey(trail));
    const [then, now] = [was, is].map((view) => (trail.screen === "phone" ? view?.onPhone : view)?.sights);
    return compareTrails(old, trail, { before: then ?? [], after: now ?? [] }, comparing, isStrict);
  });
  const atTheDoor = after.refused
    .filter((name) => before.views.some(({ seenBy }) => seenBy === name))
    .map(
      (name): PageDifference => ({
        trail: trailTo({ seenBy: name, page: "/" }),
        kind: comparing.wish.is.signIn ? "perhaps-asked" : "dead-control",
        what: "signing in",
        says: "signing in no longer works",
        before: null,
        after: null,
      }),
    );

  // A page that is lost speaks for the links that lead to it.
  const lost = new Set(
    onPages.filter(({ kind }) => kind === "dead-page").map(({ trail }) => `way to ${addressKey(trail.page)}`),
  );
  const rank = ({ kind }: PageDifference): number => differenceKinds.indexOf(kind);
  const all = [...atTheDoor, ...onPages.filter(({ what }) => !lost.has(what)), ...inUse].sort(
    (one, other) => rank(one) - rank(other),
  );
  const placeOf = ({ trail, after }: PageDifference): string | null =>
    after?.selectors.length === 1 && !after.isGap ? trailKey(trail) + after.selectors[0] : null;
  const gravest = new Map(all.toReversed().map((each) => [placeOf(each), each.kind]));
  // One thing is named once, for the worst that befell it.
  return all.filter(
    (each) => placeOf(each) === null || each.kind === "gone" || gravest.get(placeOf(each)) === each.kind,
  );
}
