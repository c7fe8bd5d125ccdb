import type { StepTarget } from "../../verbs/phrases/target";
import { askPage, openClosedRoots } from "../ask-page";
import { bestGlimpse, type TargetGlimpse } from "../glimpse";
import type { PageSurvey } from "../survey";
import type { Calm } from "../wait";
import type { PageWatch } from "../watch";
import { lookInFrames } from "./look-in-frames";
import { type Sweep, sweepOn } from "./sweep";
import { doubtAboutCanvases } from "./unread-parts";

/** `isFinal` when there is nowhere left to look. `unread` says where the words may be all the same. */
export type PageSearch = { survey: PageSurvey; best: TargetGlimpse | null; isFinal: boolean; unread: string | null };

/**
 * Gives the way to look for one step's words. What costs time is left until a plain look at a still page has not found them:
 * closed shadow roots, frames from other origins, and whatever comes with scrolling.
 *
 * With `readAll` it goes to the end whatever it meets, and shows that each survey on the way. Then `best` is only ever from a frame.
 */
export function looker(
  watch: PageWatch,
  target: StepTarget,
  readAll?: (survey: PageSurvey) => void,
): (calm: Calm) => Promise<PageSearch> {
  const sweep: Sweep = { screens: 0, words: [] };
  let failuresBefore = 0;
  const isFound = (best: TargetGlimpse | null): boolean => best !== null && best.sight.shows !== "no";
  const plainLook = async (): Promise<PageSearch> => {
    const survey = await askPage(watch.page, "survey");
    readAll?.(survey);
    return { survey, best: readAll ? null : await bestGlimpse(watch, survey, target), isFinal: false, unread: null };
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
    if (sweep.screens === 0) failuresBefore = watch.failures.size;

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
    look.best = framed.best ?? look.best;
    if (framed.isUnread)
      look.unread =
        "Part of the page comes from another site, and we could not read it. Say which other part to look in.";
    if (watch.failures.size > failuresBefore)
      look.unread ??= "The page failed to load more as it was scrolled, so we could not read it to its end.";
    look.unread ??= await doubtAboutCanvases(watch, look.survey, target.readings);
    return end(look, true);
  };
}
