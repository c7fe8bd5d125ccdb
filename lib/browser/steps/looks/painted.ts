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

async function coloursIn(page: Page, box: Box): Promise<Rgb[]> {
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

/** The paint of one run of letters, and of what lies behind it. */
export async function paintOfRun(page: Page, mark: Mark): Promise<{ behind: Rgb[]; letters: Rgb[] }> {
  const box = await askPage(page, "outlineOf", mark);
  const drawn = async (way: "thick" | "none"): Promise<Rgb[]> => {
    await askPage(page, "redrawLetters", mark, way);
    return coloursIn(page, box).finally(() => askPage(page, "restoreLetters"));
  };
  const [behind, thick] = [await drawn("none"), await drawn("thick")];
  return { behind, letters: thick.filter((colour, at) => String(colour) !== String(behind[at])) };
}

export function onScreen(page: Page, box: Box): Box | null {
  const clip = cutTo(box, { x: 0, y: 0, ...(page.viewportSize() ?? screenSizes.desktop) });
  return clip.width >= 1 && clip.height >= 1 ? clip : null;
}

export async function shoot(page: Page, clip?: Box): Promise<string> {
  return (await page.screenshot({ clip, scale: "css", caret: "initial" })).toString("base64");
}
