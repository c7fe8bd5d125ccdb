import type { Page } from "playwright-core";
import type { Spot } from "../../domain/picture";
import { quoted } from "../../wording/count";
import { askPage } from "../steps/ask-page";
import { type Box, lineage, type Mark, markOf, type PageSurvey } from "../steps/survey";

const mostSpots = 120;

/** The named things that show on the screen. When there are too many, plain words give way to buttons, boxes and headings. */
export async function listSpots(page: Page, survey: PageSurvey, screen: Box): Promise<Spot[]> {
  const things = survey.parts.flatMap(({ id, kind, names: [name], hidden, box }) =>
    kind && name && !hidden ? [{ mark: markOf(id), box, label: `the ${kind} ${quoted(name, 60)}` }] : [],
  );
  const words = survey.pieces.flatMap(({ id, part, text, hidden, box }) => {
    if (hidden || !/[\p{L}\p{N}]/u.test(text) || lineage(survey, part).some(({ kind }) => kind)) return [];
    const mark: Mark = { part, spans: [{ piece: id, from: 0, to: text.length }] };
    return [{ mark, box, label: `the words ${quoted(text, 60)}` }];
  });
  const near = [...things, ...words]
    .map((spot) => ({ ...spot, box: cutTo(spot.box, screen) }))
    .filter(({ box }) => box.width > 1 && box.height > 1)
    .slice(0, mostSpots * 2);
  const shows = await askPage(
    page,
    "inView",
    near.map(({ mark }) => mark),
  );
  return near.flatMap(({ box, label }, index) => (shows[index] ? [{ ...box, label }] : [])).slice(0, mostSpots);
}

/** The share of `box` that is on the screen, in whole pixels. */
export function cutTo(box: Box, screen: Box): Box {
  const [x, y] = [Math.max(0, Math.round(box.x)), Math.max(0, Math.round(box.y))];
  const width = Math.min(screen.width, Math.round(box.x + box.width)) - x;
  return { x, y, width, height: Math.min(screen.height, Math.round(box.y + box.height)) - y };
}
