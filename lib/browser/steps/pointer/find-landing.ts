import { quoted } from "../../../wording/count";
import type { StepAim } from "../explain";
import { findPlaces, type Region } from "../find/find-place";
import { type Miss, unchecked } from "../outcome";
import { type Box, holds, type PageElement, type PageSurvey, shownPieces } from "../survey";
import type { PageWatch } from "../watch";
import { middleOf, pointAt } from "./point-at";

/** Where a drag ends: in a part of the page, or else on another thing, whose place it takes. */
export type Landing = { ok: true; part: number; isArea: boolean };

type Point = { x: number; y: number };

/** In pixels. Less is only a margin. */
const leastRoom = 16;

export async function findLanding(
  watch: PageWatch,
  survey: PageSurvey,
  aim: StepAim,
  dragged: PageElement,
): Promise<Landing | Miss> {
  for (const { name, kind, nth, places } of aim.target.readings) {
    if (kind || nth) continue;
    const areas = findPlaces(survey, [{ name, row: false }, ...places]);
    const [area, rival] = areas.filter((each) => !areas.some((outer) => outer.id < each.id && holds(outer, each.id)));
    if (!area) continue;
    const first = survey.parts[shownPieces(survey, area)[0]?.part ?? -1];
    const title = first?.level ? first : undefined;
    // Cards have titles too, and one card takes the place of another.
    if (title?.level === dragged.level && title.tag === dragged.tag) break;
    if (rival) return unchecked(`More than one part of the page is called ${quoted(name)}. Say which one you mean.`);
    return { ok: true, part: (title && listUnder(survey, area, title)) ?? area.part, isArea: true };
  }
  const thing = await pointAt(watch, survey, aim);
  return thing.ok ? { ok: true, part: thing.part.id, isArea: false } : thing;
}

/** Often only the list under a column's title takes a drop. It is the tallest box there. */
function listUnder({ parts }: PageSurvey, area: Region, title: PageElement): number | undefined {
  return parts
    .slice(title.end, area.end)
    .filter(({ hidden, box }) => !hidden && box.height >= leastRoom && box.y >= title.box.y + title.box.height - 1)
    .filter(({ kind }) => kind === null)
    .toSorted((a, b) => b.box.height - a.box.height)[0]?.id;
}

/** `box` is where the landing is now. */
export function dropPoint({ isArea }: Landing, box: Box, from: Point, screen: { height: number }): Point {
  const middle = middleOf(box);
  if (isArea) {
    // A long list may show only in part.
    const [top, bottom] = [Math.max(box.y, 0), Math.min(box.y + box.height, screen.height)];
    return bottom - top < leastRoom ? middle : { x: middle.x, y: (top + bottom) / 2 };
  }
  // A list makes room once the pointer is past the middle of an item.
  return from.y >= box.y && from.y <= box.y + box.height
    ? { x: middle.x + (Math.sign(middle.x - from.x) * box.width) / 4, y: middle.y }
    : { x: middle.x, y: middle.y + (Math.sign(middle.y - from.y) * box.height) / 4 };
}
