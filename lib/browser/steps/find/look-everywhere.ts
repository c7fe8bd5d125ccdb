import { quoted } from "../../../wording/count";
import type { StepTarget } from "../../verbs/phrases/target";
import { askPage, openClosedRoots } from "../ask-page";
import { bestGlimpse, type TargetGlimpse } from "../glimpse";
import { holds, type PageSurvey } from "../survey";
import type { Calm } from "../wait";
import type { PageWatch } from "../watch";
import { findPlaces } from "./find-place";
import { lookInFrames } from "./look-in-frames";
import { type Sweep, sweepOn } from "./sweep";
import { wordFinder } from "./words/match-words";

/** `isFinal` when there is nowhere left to look. `unread` says where the words may be all the same. */
export type PageSearch = { survey: PageSurvey; best: TargetGlimpse | null; isFinal: boolean; unread: string | null };

/**
 * Gives the way to look for one step's words. What costs time is left until a plain look at a still page has not found them:
 * closed shadow roots, frames from other origins, and whatever comes with scrolling.
 */
export function looker(watch: PageWatch, target: StepTarget): (calm: Calm) => Promise<PageSearch> {
  const sweep: Sweep = { screens: 0, words: [] };
  const isFound = (best: TargetGlimpse | null): boolean => best !== null && best.sight.shows !== "no";
  const plainLook = async (): Promise<PageSearch> => {
    const survey = await askPage(watch.page, "survey");
    return { survey, best: await bestGlimpse(watch, survey, target), isFinal: false, unread: null };
  };
  const end = async (look: PageSearch, isFinal: boolean): Promise<PageSearch> => {
    if (sweep.screens > 0 && isFinal) await askPage(watch.page, "endScrolling", !isFound(look.best));
    return { ...look, isFinal };
  };

  return async (calm) => {
    const isStill = calm === "still";
    let look = await plainLook();
    if (look.best?.sight.shows === "yes") return end(look, true);
    if (!isStill && sweep.screens === 0) return look;

    while (!isFound(look.best)) {
      const swept = await sweepOn(watch, sweep, look.survey, target);
      if (swept === "look") look = await plainLook();
      else if (swept === "wait" || (swept === "ended" && !isStill)) return look;
      else {
        if (await openClosedRoots(watch.page)) look = await plainLook();
        if (swept === "endless")
          look.unread = "The page keeps growing as it is scrolled, so we could not read it to its end.";
        break;
      }
    }
    if (isFound(look.best)) return end(look, isStill);

    const framed = await lookInFrames(watch.page, look.survey, target.readings);
    watch.heardAt = Date.now();
    if (framed === "unread") look.unread = "Part of the page comes from another site, and we could not read it.";
    else look.best = framed ?? look.best;
    look.unread ??= await drawnUnseen(watch, look.survey, target);
    return end(look, true);
  };
}

/** Games and 3D scenes draw their words out of sight and copy the pixels, so we cannot tell whether those still show. */
async function drawnUnseen({ page }: PageWatch, survey: PageSurvey, { readings }: StepTarget): Promise<string | null> {
  const canvases = survey.parts.filter(({ tag, hidden }) => tag === "canvas" && !hidden);
  if (canvases.length === 0) return null;
  const drawn = (await askPage(page, "letteringOffPage")).join(" ");
  const doubted = readings.find(
    ({ name, places }) =>
      wordFinder(name)(drawn).length > 0 &&
      findPlaces(survey, places).some((region) => canvases.some(({ id }) => holds(region, id))),
  );
  return doubted ? `The page has drawn ${quoted(doubted.name)} for a picture. We cannot tell if it shows now.` : null;
}
