import type { TargetReading } from "../../verbs/phrases/target";
import { sightOf } from "../find/is-seen";
import { marksFor } from "../glimpse";
import type { Mark, PageSurvey } from "../survey";
import type { PageWatch } from "../watch";

/** Each once, though places may lie within each other. */
export function distinctMarks(survey: PageSurvey, reading: TargetReading): Mark[] {
  const keyOf = ({ part, spans: [first] }: Mark): string =>
    reading.kind || !first ? `${part}` : `${first.piece}.${first.from}`;
  return [...new Map(marksFor(survey, reading, false).map((mark) => [keyOf(mark), mark])).values()];
}

/**
 * Scrolls to each thing that a reading means, and gives those that a person can see. A mention in a longer
 * text counts only where no text is just those words.
 */
export async function* seenMarks(watch: PageWatch, survey: PageSurvey, reading: TargetReading): AsyncGenerator<Mark> {
  const marks = distinctMarks(survey, reading);
  const isWhole = (mark: Mark): boolean => !("isWhole" in mark) || mark.isWhole === true;
  for (const group of [marks.filter(isWhole), marks.filter((mark) => !isWhole(mark))]) {
    let seen = 0;
    for (const mark of reading.nth === -1 ? group.toReversed() : group) {
      const { shows } = await sightOf(watch.page, survey, mark);
      watch.heardAt = Date.now();
      if (shows !== "yes") continue;
      if (++seen >= (reading.nth ?? 0)) yield mark;
      if (reading.nth && seen >= reading.nth) return;
    }
    if (seen > 0) return;
  }
}
