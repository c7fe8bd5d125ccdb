import { quoted } from "../../../wording/count";
import type { TargetReading } from "../../verbs/phrases/target";
import { askPage } from "../ask-page";
import { holds, markOf, type PageElement, type PageSurvey } from "../survey";
import type { PageWatch } from "../watch";
import { findPlaces } from "./find-place";
import { wordFinder } from "./words/match-words";

const unreadCanvas = "Part of the page is drawn in a way that we cannot read. Say which other part to look in.";

/** In pixels. A smaller frame or canvas holds no word, and is most often there to count visitors. */
const leastSize = 12;

/** Whether the words could be in this part, for all that its place and its size say. */
export function mayHoldWords(survey: PageSurvey, { id, hidden, box }: PageElement, readings: TargetReading[]): boolean {
  const isInPlace = readings.some(({ places }) => findPlaces(survey, places).some((region) => holds(region, id)));
  return !hidden && Math.min(box.width, box.height) >= leastSize && isInPlace;
}

/** Why the words may be on a canvas all the same, though they were not drawn there as words. */
export async function doubtAboutCanvases(
  { page }: PageWatch,
  survey: PageSurvey,
  readings: TargetReading[],
): Promise<string | null> {
  const canvases = survey.parts.filter((part) => part.tag === "canvas" && mayHoldWords(survey, part, readings));
  if (canvases.length === 0) return null;
  // Games and 3D scenes draw their words out of sight and copy the pixels.
  const drawn = (await askPage(page, "letteringOffPage")).join(" ");
  const doubted = readings.find(({ name }) => wordFinder(name)(drawn).length > 0);
  if (doubted) return `The page has drawn ${quoted(doubted.name)} for a picture. We cannot tell if it shows now.`;
  for (const { id, detail } of canvases)
    if (detail === "unread" && (await askPage(page, "sight", markOf(id))).shows !== "no") return unreadCanvas;
  return null;
}
