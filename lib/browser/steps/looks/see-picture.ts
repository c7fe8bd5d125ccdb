import type { PictureSort } from "../../verbs/facts/check-picture";
import type { PagePlace } from "../../verbs/phrases/target";
import { askPage } from "../ask-page";
import { noPlace, whereOf } from "../explain";
import { findPlaces } from "../find/find-place";
import { done, red, type StepOutcome, unchecked } from "../outcome";
import { holds, markOf, type PageElement } from "../survey";
import type { PageWatch } from "../watch";
import { onScreen, shoot } from "./painted";
import { whenSettled } from "./when-settled";

/** In pixels, each way. Anything smaller is an icon. */
const leastSizes: Record<PictureSort, number> = { picture: 40, chart: 70, video: 70 };
const mostTried = 12;

export function seePicture(watch: PageWatch, sort: PictureSort, places: PagePlace[]): Promise<StepOutcome> {
  return whenSettled(watch, async (survey) => {
    const lost = noPlace(survey, places);
    if (lost) return red(lost);
    const regions = findPlaces(survey, places);
    const large = survey.parts.filter(
      ({ id, hidden, box }) =>
        !hidden && Math.min(box.width, box.height) >= leastSizes[sort] && regions.some((region) => holds(region, id)),
    );
    const ids = await askPage(
      watch.page,
      "picturesAmong",
      large.map(({ id }) => id),
      sort,
    );
    for (const part of large.filter(({ id }) => ids.includes(id)).slice(0, mostTried))
      if (await shows(watch, part, sort)) return done(markOf(part.id));
    const isFramed = large.some(({ tag, id, end }) => tag === "iframe" && end === id + 1);
    return isFramed
      ? unchecked(`We found no ${sort}, but part of the page comes from some other site.`)
      : red(`No ${sort} shows ${whereOf(places)}.`, {
          mark: places.length > 0 && regions[0] ? markOf(regions[0].part) : null,
        });
  });
}

async function shows(watch: PageWatch, { id, tag }: PageElement, sort: PictureSort): Promise<boolean> {
  const { page } = watch;
  const sight = await askPage(page, "sight", markOf(id));
  watch.heardAt = Date.now();
  const clip = sight.shows === "yes" && sight.boxes[0] && onScreen(page, sight.boxes[0]);
  if (!clip) return false;
  // A file that has loaded is a picture, however plain. What is drawn may have come out blank.
  if (tag === "img" || sort === "video") return askPage(page, "hasLoaded", id);
  const inside = { x: 4, y: 4, width: clip.width - 8, height: clip.height - 8 };
  return (
    inside.width > 0 &&
    inside.height > 0 &&
    (await askPage(page, "inked", await shoot(page, clip), [inside], 0.003))[0] === true
  );
}
