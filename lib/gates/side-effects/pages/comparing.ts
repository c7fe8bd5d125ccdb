import type { Change } from "../../../analysis/code/change";
import { nameOf } from "../../../analysis/imports/folders";
import { addressKey } from "../../../browser/compare/crawl";
import { handleKey, handleOf, lessThose } from "../../../browser/compare/sights";
import type { TourOrder } from "../../../browser/compare/take-tour";
import type { PageView, ShownThing, Tour } from "../../../browser/compare/types";
import type { Work } from "../../work";
import { readWish } from "../asked/read-wish";
import { steadier } from "../asked/words";
import { viewAmong } from "../differences/compare-views";
import type { Comparing } from "../differences/difference";
import { sightKey } from "../differences/match-sights";

export type Earlier = NonNullable<TourOrder["earlier"]>;

/** What a tour of the new version must know of the old one's. */
export function earlierOf({ views, trails }: Tour): Earlier {
  const brought = trails.flatMap(({ reactions }) => reactions.map(({ added, boxes }) => ({ sights: added, boxes })));
  const controls = [...views, ...views.flatMap(({ onPhone }) => onPhone ?? []), ...brought].flatMap((shown) =>
    shown.sights.filter(({ isControl }) => isControl).map((sight) => handleOf(sight, shown)),
  );
  const used = trails.flatMap(({ handles }) => handles);
  return {
    pages: views.map(({ seenBy, page }) => ({ seenBy, page })),
    trails: trails.map(({ seenBy, page, handles, screen }) => ({ seenBy, page, handles, screen })),
    links: [...new Set(views.flatMap(({ links }) => links))],
    controls: [...new Set([...controls, ...used].map(handleKey))],
    names: [...new Set(controls.map(({ text }) => text))],
  };
}

export function comparingOf(change: Change, work: Work, earlier: Earlier, before: Tour, after: Tour): Comparing {
  const steady = steadier(change.files.flatMap((file) => [file.before?.text, file.after?.text]).join("\n"));
  const keyOf = (sight: ShownThing): string => sightKey(sight, steady);
  const arrivals = after.views.flatMap((view) =>
    lessThose(view.sights, viewAmong(before.views, view)?.sights ?? [], keyOf),
  );
  const changed = [...change.files.map(({ path }) => path), ...change.leftOut.map(({ file }) => file)];
  return {
    wish: readWish(work),
    steady,
    redrawn: changed.filter((file) => change.before?.files.has(file)).map(nameOf),
    newWords: new Set(arrivals.map(keyOf)),
    links: new Set(earlier.links.map(addressKey)),
    controls: new Set(earlier.controls),
  };
}

/** A page may fail only because we refused its server a host, unless it showed without that host before. */
export function excusingRefusedHosts(before: Tour, after: Tour): Tour {
  const doneWithout = new Set(before.views.flatMap(({ lacks }) => lacks));
  const isExcused = (view: PageView): boolean =>
    view.outcome === "error" && view.lacks.some((host) => !doneWithout.has(host) || !viewAmong(before.views, view));
  return { ...after, views: after.views.map((view) => (isExcused(view) ? { ...view, outcome: "unknown" } : view)) };
}
