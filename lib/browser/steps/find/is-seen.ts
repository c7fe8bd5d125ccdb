import type { Frame, Page } from "playwright-core";
import { cutTo } from "../../pictures/list-spots";
import { askFrame, askPage } from "../ask-page";
import type { Box, Mark, PageSurvey, Sight } from "../survey";

/** A frame from another origin, and where its corner is on the screen. */
type Within = { frame: Frame; x: number; y: number };

/** Scrolls to a thing and looks. Its styles and layers are asked first, and the pixels have the last word. */
export async function sightOf(page: Page, survey: PageSurvey, mark: Mark, within?: Within): Promise<Sight> {
  const sight = await (within ? askFrame(within.frame, "sight", mark) : askPage(page, "sight", mark));
  if (sight.shows !== "yes") return sight;
  const screen = { x: 0, y: 0, width: 0, height: 0, ...page.viewportSize() };
  const boxes = (await inkBoxes(page, survey, mark, within))
    .map((box) => cutTo(box, screen))
    .filter(({ width, height }) => width > 0 && height > 0);
  if (boxes.length === 0) return sight;
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const clip = {
    x,
    y,
    width: Math.max(...boxes.map((box) => box.x + box.width)) - x,
    height: Math.max(...boxes.map((box) => box.y + box.height)) - y,
  };
  const shot = await page.screenshot({ clip, scale: "css", caret: "initial" });
  const inked = await askPage(
    page,
    "inked",
    shot.toString("base64"),
    boxes.map((box) => ({ ...box, x: box.x - x, y: box.y - y })),
  );
  return { ...sight, shows: inked.every(Boolean) ? "yes" : inked.some(Boolean) ? "partly" : "no" };
}

/** Where letters must show. The edges are left out, as a border or the next word may reach into them. */
async function inkBoxes(page: Page, survey: PageSurvey, { part, spans }: Mark, within?: Within): Promise<Box[]> {
  const lettered = spans.flatMap(({ piece, from, to }) =>
    [...(survey.pieces[piece]?.text.slice(from, to) ?? "").matchAll(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu)].map(
      ({ 0: word, index }) => ({
        piece,
        from: from + index,
        to: from + index + word.length,
      }),
    ),
  );
  if (lettered.length === 0) return [];
  const mark = { part, spans: lettered };
  const boxes = await (within ? askFrame(within.frame, "inkBoxes", mark) : askPage(page, "inkBoxes", mark));
  return boxes.map(({ x, y, width, height }) => ({
    x: x + (within?.x ?? 0) + 1,
    y: y + (within?.y ?? 0) + height * 0.25,
    width: width - 2,
    height: height * 0.5,
  }));
}
