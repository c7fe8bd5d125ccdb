import { setTimeout as sleep } from "node:timers/promises";
import type { Frame, Page } from "playwright-core";
import type { TargetReading } from "../../verbs/phrases/target";
import { askFrame, askPage } from "../ask-page";
import { marksFor, type TargetGlimpse } from "../glimpse";
import { type Box, holds, markOf, type PageElement, type PageSurvey } from "../survey";
import { findPlaces } from "./find-place";
import { sightOf } from "./is-seen";
import { mayHoldWords } from "./unread-parts";

/** `isUnread` when a frame shows in the step's place, and we could not read all of it. */
type Framed = { best: TargetGlimpse | null; isUnread: boolean };

type Inside = { holder: PageElement; best: TargetGlimpse | null; isRead: boolean };

const answerMs = 10_000;

/** Looks in the frames from other origins, which a survey cannot enter. */
export async function lookInFrames(page: Page, survey: PageSurvey, readings: TargetReading[]): Promise<Framed> {
  const shut = survey.parts.filter(
    ({ tag, id, end, hidden }) => /^(i?frame|object|embed)$/.test(tag) && end === id + 1 && !hidden,
  );
  if (shut.length === 0) return { best: null, isUnread: false };
  const insides: Inside[] = [];
  let hasFailed = false;
  // One whose host was refused shows the browser's own page, and one that is still empty has no address.
  for (const frame of page.frames().filter((each) => each.parentFrame() && !/^(chrome-error:|$)/.test(each.url()))) {
    const late = sleep(answerMs, "failed" as const, { ref: false });
    const looking = lookIn(frame, survey, shut, readings).catch(() => (frame.isDetached() ? null : "failed"));
    const inside = await Promise.race([looking, late]);
    if (inside === "failed") hasFailed = true;
    else if (inside?.best?.sight.shows === "yes") return { best: inside.best, isUnread: false };
    else if (inside) insides.push(inside);
  }
  const best = insides.find((each) => each.best)?.best ?? null;
  for (const holder of shut.filter((part) => mayHoldWords(survey, part, readings))) {
    const own = insides.filter((each) => each.holder === holder);
    const isRead = !hasFailed && own.length > 0 && own.every((each) => each.isRead);
    if (!isRead && (await askPage(page, "sight", markOf(holder.id))).shows !== "no") return { best, isUnread: true };
  }
  return { best, isUnread: false };
}

async function lookIn(
  frame: Frame,
  outer: PageSurvey,
  shut: PageElement[],
  readings: TargetReading[],
): Promise<Inside | null> {
  const page = frame.page();
  const element = await frame.frameElement();
  if (await element.evaluate((each: HTMLIFrameElement) => Boolean(each.contentDocument))) return null;
  const box = await element.boundingBox();
  const boxes = await askPage(
    page,
    "boxesOfParts",
    shut.map(({ id }) => id),
  );
  const holder = box && shut.find((_, index) => isWithin(box, boxes[index]));
  if (!holder) return null;

  const survey = await askFrame(frame, "survey");
  for (const reading of readings) {
    const isInPlace = findPlaces(outer, reading.places).some((region) => holds(region, holder.id));
    for (const inner of marksFor(survey, isInPlace ? { ...reading, places: [] } : reading, false)) {
      const mark = markOf(holder.id);
      const ofFrame = await askPage(page, "sight", mark);
      if (ofFrame.shows === "no") return null;
      const { x = 0, y = 0 } = (await element.boundingBox()) ?? {};
      const [left = 0, top = 0] = await element.evaluate((each: Element) => [each.clientLeft, each.clientTop]);
      const { shows } = await sightOf(page, survey, inner, { frame, x: x + left, y: y + top });
      const sight = { ...ofFrame, shows: shows === "yes" ? ofFrame.shows : shows };
      if (shows !== "no") return { holder, best: { reading, mark, sight }, isRead: true };
    }
  }
  return { holder, best: null, isRead: await isAllThere(frame, survey) };
}

/** It is not an error, holds nothing that we cannot read, and brings no more when it is scrolled. */
async function isAllThere(frame: Frame, { status, parts }: PageSurvey): Promise<boolean> {
  const shown = parts.filter(({ hidden, box }) => !hidden && box.height > 1);
  const inner = frame.childFrames().some((each) => each.url().startsWith("chrome-error:"));
  if (status >= 400 || inner || shown.some(({ tag, detail }) => tag === "embed" || detail === "unread")) return false;
  const { screens, hasChanged } = await askFrame(frame, "scrollOn");
  // What scrolling brings may take a moment to come.
  if (screens > 0 && !hasChanged) await sleep(700);
  await askFrame(frame, "endScrolling", true);
  return screens === 0 || (!hasChanged && (await askFrame(frame, "survey")).parts.length === parts.length);
}

function isWithin(inner: Box, outer?: Box): boolean {
  const [x, y] = [inner.x + inner.width / 2, inner.y + inner.height / 2];
  return (
    outer !== undefined && x >= outer.x && x <= outer.x + outer.width && y >= outer.y && y <= outer.y + outer.height
  );
}
