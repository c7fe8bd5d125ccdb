import type { Locator, Page } from "playwright-core";
import { type Picture, type Screen, screenSizes } from "../../domain/picture";
import { askPage } from "../steps/ask-page";
import { findWords } from "../steps/find/find-words";
import { pathOf, secretsOf, surveyWithout } from "../steps/secret";
import type { Box, Mark, PageSurvey } from "../steps/survey";
import { listSpots } from "./list-spots";

export type OutlineTone = "good" | "bad";

const colours: Record<OutlineTone, string> = { good: "#12873f", bad: "#d92d20" };

/** What the screen shows, with `outline` scrolled to and drawn round. The same page gives the same bytes. */
export async function takePicture(
  page: Page,
  screen: Screen,
  marks?: { outline: Locator | null; tone: OutlineTone },
): Promise<Picture> {
  await askPage(page, "freeze");
  const outline = marks?.outline ? await scrolledTo(marks.outline.first()) : null;
  return shoot(page, screen, outline, marks?.tone ?? "good");
}

/** The same, for something that the latest survey found. */
export async function takeMarkedPicture(
  page: Page,
  screen: Screen,
  mark: Mark | null,
  tone: OutlineTone,
): Promise<Picture> {
  await askPage(page, "freeze");
  if (mark) await askPage(page, "sight", mark);
  return shoot(page, screen, mark && (await askPage(page, "outlineOf", mark)), tone);
}

/** One picture of a replay. It neither scrolls nor ends animations, since more steps follow, and it names no spots. */
export async function takeFrame(page: Page, screen: Screen, mark: Mark | null): Promise<Picture> {
  return shoot(page, screen, mark && (await askPage(page, "outlineOf", mark)), "good", { isFrame: true });
}

async function scrolledTo(thing: Locator): Promise<Box | null> {
  if (!(await thing.isVisible())) return null;
  await thing.evaluate((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    const block = top >= 0 && bottom <= innerHeight ? "nearest" : bottom - top > innerHeight ? "start" : "center";
    element.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
  });
  return thing.boundingBox();
}

async function shoot(
  page: Page,
  screen: Screen,
  outline: Box | null,
  tone: OutlineTone,
  { isFrame = false } = {},
): Promise<Picture> {
  const size = page.viewportSize() ?? screenSizes[screen];
  const passwords = secretsOf(page);
  const survey = isFrame && passwords.length === 0 ? null : await askPage(page, "survey");
  const spots =
    survey && !isFrame ? await listSpots(page, surveyWithout(survey, passwords), { x: 0, y: 0, ...size }) : [];
  const secrets = survey ? passwords.flatMap((password) => secretsOn(survey, password)) : [];
  // Drawing counts as a change to the page, which the next step would wait out.
  const draws = !isFrame || outline !== null || secrets.length > 0;
  if (draws) await askPage(page, "draw", outline?.width ? outline : null, colours[tone], secrets);
  try {
    // Playwright hides the caret by changing each box's style attribute, which React then complains of.
    const bytes = await page.screenshot({
      type: "jpeg",
      quality: isFrame ? 55 : 72,
      scale: "css",
      animations: isFrame ? "allow" : "disabled",
      caret: "initial",
    });
    return {
      mediaType: "image/jpeg",
      base64: bytes.toString("base64"),
      shot: { page: pathOf(page.url(), passwords), screen, ...size, spots },
    };
  } finally {
    if (draws) await askPage(page, "erase");
  }
}

function secretsOn(survey: PageSurvey, password: string): Mark[] {
  // Capitals count, and word boundaries do not.
  const pattern = new RegExp(password.replace(/[^\w\s]/g, "\\$&").replace(/\s+/g, "\\s+"), "g");
  const shown = survey.pieces.filter(({ hidden }) => !hidden);
  return findWords(survey, shown, (text) =>
    [...text.matchAll(pattern)].map(({ 0: words, index }) => ({ from: index, to: index + words.length })),
  );
}
