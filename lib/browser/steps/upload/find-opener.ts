import type { TargetReading } from "../../verbs/phrases/target";
import { askPage } from "../ask-page";
import type { StepAim } from "../explain";
import { fitOf } from "../find/find-controls";
import { findPlaces } from "../find/find-place";
import { type Located, ready } from "../find/locate";
import { bestNamed } from "../find/words/match-words";
import type { Miss } from "../outcome";
import { pointAt } from "../pointer/point-at";
import { holds, lineage, markOf, type PageElement, type PageSurvey } from "../survey";
import type { PageWatch } from "../watch";

/** What a person would click to be asked for the file. The file box itself is often hidden behind something nicer. */
export async function findOpener(watch: PageWatch, survey: PageSurvey, aim: StepAim): Promise<Located | Miss> {
  const boxes = survey.parts.filter(({ tag, detail }) => tag === "input" && detail === "file");
  const pointed = await pointAt(watch, survey, aim);
  const isControl = pointed.ok && pointed.part.use !== null;
  if (isControl && fitOf(pointed.part.names, pointed.name) === "exact" && pointed.part.use === "click") return pointed;

  const [named] = aim.target.readings.flatMap((reading) =>
    boxNamed(survey, boxes, reading).map((box) => ({ box, name: reading.name })),
  );
  const near = pointed.ok && boxesNear(survey, boxes, pointed.part);
  const meant = named ?? (near && near.length === 1 && near[0] ? { box: near[0], name: pointed.name } : null);
  if (!meant) return pointed;
  for (const part of await askPage(watch.page, "openersOf", meant.box.id)) {
    const opener = await ready(watch, survey, markOf(part), meant.name);
    if (opener.ok) return opener;
  }
  // Looking at those may have scrolled the page.
  return pointAt(watch, survey, aim);
}

function boxNamed(survey: PageSurvey, boxes: PageElement[], { name, nth, places }: TargetReading): PageElement[] {
  const regions = findPlaces(survey, places);
  const placed = boxes.filter(({ id }) => regions.some((region) => holds(region, id)));
  const named = bestNamed(placed, name, ({ names }) => names);
  if (nth) return named.slice(nth > 0 ? nth - 1 : -1).slice(0, 1);
  return named.length === 1 ? named : [];
}

/** Many forms put words above a file box and never tie the two together. Words that name another box do not count. */
function boxesNear(survey: PageSurvey, boxes: PageElement[], words: PageElement): PageElement[] {
  const holder = lineage(survey, words.id)
    .slice(0, 4)
    .find((part) => boxes.some(({ id }) => holds(part, id)));
  if (!holder) return [];
  const next = survey.parts.slice(words.id, holder.end).find(({ kind, detail }) => kind === "box" || detail === "file");
  if (next) return boxes.filter((box) => box === next && isUnnamed(box));
  return boxes.filter((box) => holds(holder, box.id) && isUnnamed(box));
}

/** “Click to upload” does not say what the box is for. */
function isUnnamed({ names }: PageElement): boolean {
  return names.every((name) => /^(file|upload|choose|select|browse|click|tap|drag|drop|attach)/i.test(name));
}
