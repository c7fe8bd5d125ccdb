import { setTimeout as sleep } from "node:timers/promises";
import type { Frame, Page } from "playwright-core";
import type { TargetReading } from "../../verbs/phrases/target";
import { askFrame, askPage } from "../ask-page";
import { marksFor, type TargetGlimpse } from "../glimpse";
import { type Box, holds, markOf, type PageElement, type PageSurvey } from "../survey";
import { findPlaces } from "./find-place";
import { sightOf } from "./is-seen";

const answerMs = 10_000;

/** Looks in the frames from other origins, which a survey cannot enter. `unread` when one that shows does not answer. */
export async function lookInFrames(
  page: Page,
  survey: PageSurvey,
  readings: TargetReading[],
): Promise<TargetGlimpse | "unread" | null> {
  const shut = survey.parts.filter(
    ({ tag, id, end, hidden }) => /^(i?frame|object|embed)$/.test(tag) && end === id + 1 && !hidden,
  );
  if (shut.length === 0) return null;
  let best: TargetGlimpse | "unread" | null = null;
  // One whose host was refused shows the browser's own page, and one that is still empty has no address.
  for (const frame of page.frames().filter((each) => each.parentFrame() && !/^(chrome-error:|$)/.test(each.url()))) {
    const late = sleep(answerMs, "unread" as const, { ref: false });
    const looking = lookIn(frame, survey, shut, readings).catch(() => (frame.isDetached() ? null : "unread"));
    const found = await Promise.race([looking, late]);
    if (found && found !== "unread" && found.sight.shows === "yes") return found;
    best ??= found;
  }
  return best;
}

async function lookIn(
  frame: Frame,
  outer: PageSurvey,
  shut: PageElement[],
  readings: TargetReading[],
): Promise<TargetGlimpse | null> {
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
      if (shows !== "no")
        return { reading, mark, sight: { ...ofFrame, shows: shows === "yes" ? ofFrame.shows : shows } };
    }
  }
  return null;
}

function isWithin(inner: Box, outer?: Box): boolean {
  const [x, y] = [inner.x + inner.width / 2, inner.y + inner.height / 2];
  return (
    outer !== undefined && x >= outer.x && x <= outer.x + outer.width && y >= outer.y && y <= outer.y + outer.height
  );
}
