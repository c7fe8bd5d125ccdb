import { groupBy } from "../../../analysis/group-by";
import { lessThose } from "../../../browser/compare/sights";
import type { Tour } from "../../../browser/compare/types";
import { viewAmong } from "../differences/compare-views";
import type { Comparing } from "../differences/difference";
import { sightKey } from "../differences/match-sights";

/** Each page's address, followed by a place on it that held different things in these looks at one version. */
export function movingPlaces(tours: Tour[], { steady }: Comparing): string[] {
  const held = tours.flatMap(({ views }) =>
    views.flatMap(({ seenBy, page, sights }) =>
      [...groupBy(sights, ({ selector }) => selector)].map(([selector, things]) => ({
        seenBy,
        place: page + selector,
        key: things.map((sight) => sightKey(sight, steady)).join(),
      })),
    ),
  );
  const looks = [...groupBy(held, ({ seenBy, place }) => `${seenBy} ${place}`).values()];
  return looks.filter(([first, ...others]) => others.some(({ key }) => key !== first.key)).map(([{ place }]) => place);
}

/** Those where most of the words were others at the next load. */
export function restlessPages(first: Tour, later: Tour[], { steady }: Comparing): string[] {
  const wordsOf = (view?: Tour["views"][number]): string[] =>
    view?.sights.flatMap(({ text }) => steady(text).split(" ")) ?? [];
  return (later[0]?.views ?? [])
    .filter((view) => {
      const words = wordsOf(viewAmong(first.views, view));
      return later.some(
        ({ views }) =>
          viewAmong(views, view) &&
          lessThose(words, wordsOf(viewAmong(views, view)), String).length >= words.length / 2 + 0.5,
      );
    })
    .map(({ page }) => page);
}
