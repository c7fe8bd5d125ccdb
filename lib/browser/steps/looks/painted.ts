import type { Page } from "playwright-core";
import { screenSizes } from "../../../domain/picture";
import { cutTo } from "../../pictures/list-spots";
import { askPage } from "../ask-page";
import type { Box, Mark } from "../survey";
import type { Rgb } from "./colour";

/** With less of the page bare than this, its cards and panels are its background. */
const leastBare = 0.03;
const mostPoints = 3000;

/** What shows between the things on the page, from its top to its end. */
export async function groundColours(page: Page): Promise<Rgb[]> {
  const [all, bare]: [Rgb[], Rgb[]] = [[], []];
  const views = await askPage(page, "viewsOfPage");
  for (const top of views.length > 1 ? views.slice(0, -1) : views) {
    await askPage(page, "scrollPageTo", top);
    const points = await askPage(page, "groundPoints");
    const colours = await askPage(page, "coloursAt", await shoot(page), [...points.all, ...points.bare]);
    all.push(...colours.slice(0, points.all.length));
    bare.push(...colours.slice(points.all.length));
  }
  await askPage(page, "scrollPageTo", views.at(-1) ?? 0);
  return bare.length < all.length * leastBare ? all : bare;
}

/** What is painted in a box, which is mostly what lies behind any words in it. */
export async function coloursIn(page: Page, box: Box): Promise<Rgb[]> {
  const clip = onScreen(page, box);
  if (!clip) return [];
  const gap = Math.max(1, Math.sqrt((clip.width * clip.height) / mostPoints));
  const across = Math.ceil(clip.width / gap);
  const points = Array.from({ length: across * Math.ceil(clip.height / gap) }, (_, at) => ({
    x: (at % across) * gap,
    y: Math.floor(at / across) * gap,
  }));
  return askPage(page, "coloursAt", await shoot(page, clip), points);
}

/** The paint of the letters in `box`. `plain` is what `coloursIn` gave for it. */
export async function letterColours(page: Page, mark: Mark, box: Box, plain: Rgb[]): Promise<Rgb[]> {
  await askPage(page, "thickenLetters", mark);
  const thick = await coloursIn(page, box).finally(() => askPage(page, "thinLetters"));
  return thick.filter((colour, at) => String(colour) !== String(plain[at]));
}

export function onScreen(page: Page, box: Box): Box | null {
  const clip = cutTo(box, { x: 0, y: 0, ...(page.viewportSize() ?? screenSizes.desktop) });
  return clip.width >= 1 && clip.height >= 1 ? clip : null;
}

export async function shoot(page: Page, clip?: Box): Promise<string> {
  return (await page.screenshot({ clip, scale: "css", caret: "initial" })).toString("base64");
}
