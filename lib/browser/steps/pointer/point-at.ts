import { askPage } from "../ask-page";
import type { StepAim } from "../explain";
import { findControls } from "../find/find-controls";
import { type Located, locateNow } from "../find/locate";
import { marksFor } from "../glimpse";
import type { Miss } from "../outcome";
import type { Box, ElementUse, PageSurvey } from "../survey";
import type { PageWatch } from "../watch";

export function middleOf({ x, y, width, height }: Box): { x: number; y: number } {
  return { x: x + width / 2, y: y + height / 2 };
}

/** Where to put the pointer. Unlike a click, it may rest on a thing that is switched off, or on a part of a sentence. */
export async function pointAt(
  watch: PageWatch,
  survey: PageSurvey,
  aim: StepAim,
  use: ElementUse = "click",
): Promise<Located | Miss> {
  const found = await locateNow(watch, survey, use, aim);
  if (found.ok || found.outcome !== "red") return found;
  for (const reading of aim.target.readings) {
    const controls = findControls(survey, use, reading);
    const [mark, rival] = controls.length > 0 ? controls : marksFor(survey, reading, false);
    const part = mark && survey.parts[mark.part];
    if (!part || rival || (reading.nth ?? 1) > 1) continue;
    const { shows, boxes } = await askPage(watch.page, "sight", mark);
    if (shows === "yes" && boxes[0]) return { ok: true, part, name: reading.name, ...middleOf(boxes[0]) };
  }
  return found;
}
