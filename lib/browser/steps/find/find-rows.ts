import { holds, lineage, type PageElement, type PageSurvey, shownPieces } from "../survey";
import { findWords } from "./find-words";
import { bestNamed } from "./words/match-words";

const outerEdge = /^(body|html|main|nav|aside|dialog|footer|ul|ol|table)$/;

/** The rows, list items or cards that have these words in them. */
export function findRows(survey: PageSurvey, outer: Pick<PageElement, "id" | "end">, name: string): PageElement[] {
  const marks = findWords(survey, shownPieces(survey, outer), name);
  const whole = marks.filter(({ isWhole }) => isWhole);
  const pictures = () =>
    bestNamed(
      survey.parts.slice(outer.id, outer.end).filter(({ kind, hidden }) => kind === "picture" && !hidden),
      name,
      ({ names }) => names,
    );
  const starts =
    marks.length > 0 ? (whole.length > 0 ? whole : marks).map(({ part }) => part) : pictures().map(({ id }) => id);
  return [...new Set(starts.flatMap((start) => rowAround(survey, start) ?? []))].filter((row) => holds(outer, row.id));
}

export function rowAround(survey: PageSurvey, start: number): PageElement | undefined {
  const line = lineage(survey, start);
  const edge = line.findIndex(({ tag }) => outerEdge.test(tag));
  const within = edge < 0 ? line : line.slice(0, edge);
  const hasOtherControl = (part: PageElement) =>
    survey.parts.slice(part.id + 1, part.end).some(({ use, id }) => use && !line.some((each) => each.id === id));
  const isWider = (part: PageElement) => shownPieces(survey, part).length > 1 || hasOtherControl(part);
  return (
    within.find(({ tag, role }) => /^(tr|li|row|listitem)$/.test(role || tag)) ??
    within.find((part) => isWider(part) && (part.tag === "article" || hasTwin(survey, part))) ??
    // The only row of its list.
    within.find(hasOtherControl) ??
    within.find(isWider)
  );
}

/** Rows that are plain boxes are known by being built alike. */
function hasTwin({ parts }: PageSurvey, part: PageElement): boolean {
  const parent = parts[part.parent];
  const firstTagIn = ({ id, end }: PageElement) => (end > id + 1 ? parts[id + 1]?.tag : "");
  const isAlike = (other: PageElement) =>
    other.tag === part.tag &&
    firstTagIn(other) === firstTagIn(part) &&
    (other.hints.some((hint) => part.hints.includes(hint)) || other.hints.length + part.hints.length === 0);
  return parts
    .slice(part.parent + 1, parent?.end)
    .some((other) => other.parent === part.parent && other !== part && isAlike(other));
}
