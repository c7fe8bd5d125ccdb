import type { Page } from "playwright-core";
import type { StepTarget, TargetReading } from "../verbs/phrases/target";
import { askPage } from "./ask-page";
import { isOfKind } from "./find/find-controls";
import { findPlaces, piecesIn } from "./find/find-place";
import { findWords } from "./find/find-words";
import { sightOf } from "./find/is-seen";
import { nameMatcher } from "./find/words/match-words";
import { holds, type Mark, markOf, type PageSurvey, type Sight, shownPieces, wordsOf } from "./survey";
import type { PageWatch } from "./watch";

export type TargetGlimpse = { reading: TargetReading; mark: Mark; sight: Sight };

export async function bestGlimpse(
  watch: PageWatch,
  survey: PageSurvey,
  { readings }: StepTarget,
): Promise<TargetGlimpse | null> {
  let best: TargetGlimpse | null = null;
  for (const reading of readings) {
    let needed = Math.max(1, reading.nth ?? 1);
    const marks = marksFor(survey, reading, false);
    for (const mark of reading.nth === -1 ? marks.toReversed() : marks) {
      const sight = await sightOf(watch.page, survey, mark);
      watch.heardAt = Date.now();
      if (sight.shows === "yes" && --needed === 0) return { reading, mark, sight };
      if (sight.shows !== "yes" && best?.sight.shows !== "partly") best = { reading, mark, sight };
    }
  }
  return best ?? hiddenGlimpse(watch.page, survey, readings);
}

async function hiddenGlimpse(page: Page, survey: PageSurvey, readings: TargetReading[]): Promise<TargetGlimpse | null> {
  for (const reading of readings) {
    const isHidden = ({ part, spans }: Mark) =>
      survey.parts[part]?.hidden || spans.some(({ piece }) => survey.pieces[piece]?.hidden);
    const mark = marksFor(survey, reading, true).find(isHidden);
    if (!mark) continue;
    // Some pages fade things in only as they are scrolled to.
    if (survey.parts[mark.part]?.box.height) await askPage(page, "sight", mark);
    return { reading, mark, sight: { shows: "no", cover: null, boxes: [] } };
  }
  return null;
}

/** Only words that are drawn count. A name that is not, such as a label for screen readers, counts for a thing with no words. */
export function marksFor(survey: PageSurvey, { name, kind, places }: TargetReading, withHidden: boolean): Mark[] {
  const regions = findPlaces(survey, places);
  if (!kind) {
    const marks = regions.flatMap((region) =>
      findWords(
        survey,
        piecesIn(survey, region).filter(({ hidden }) => withHidden || !hidden),
        name,
      ),
    );
    return marks.toSorted((a, b) => Number(b.isWhole) - Number(a.isWhole));
  }
  const match = nameMatcher(name);
  return survey.parts
    .filter(
      (part) =>
        isOfKind(part, kind) && (withHidden || !part.hidden) && regions.some((region) => holds(region, part.id)),
    )
    .flatMap((part): Mark[] => {
      const whole = part.names.some(match) ? [markOf(part.id)] : [];
      if (kind === "box" || kind === "picture" || withHidden) return whole;
      const pieces = shownPieces(survey, part);
      const isIcon =
        kind !== "heading" &&
        !/\p{L}{3}/u.test(wordsOf(pieces)) &&
        (pieces.length > 0 || part.end > part.id + 1 || !survey.pieces.some((piece) => piece.part === part.id));
      const words = findWords(survey, pieces, name);
      return words.length === 0 && isIcon ? whole : words;
    });
}
