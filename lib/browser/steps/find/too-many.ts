import { quoted } from "../../../wording/count";
import type { TargetReading } from "../../verbs/phrases/target";
import { type Rewrite, whereOf } from "../explain";
import { type Miss, unchecked } from "../outcome";
import { holds, lineage, type Mark, type PageElement, type PageSurvey, shownPieces, wordsOf } from "../survey";
import { rowAround } from "./find-rows";

/** `find` tells what a reading would match, so that the line we offer is sure to match just one. */
export function tooMany(
  survey: PageSurvey,
  reading: TargetReading,
  marks: Mark[],
  find: (reading: TargetReading) => Mark[],
  rewrite: Rewrite,
): Miss {
  const [mark = null] = marks;
  const part = survey.parts[mark?.part ?? -1];
  const ways = part ? narrowings(survey, reading, part) : [];
  const clear = ways.find((way) => find(way).length === 1 && find(way)[0]?.part === part?.id) ?? { ...reading, nth: 1 };
  return unchecked(
    `${quoted(reading.name)} matches ${marks.length} things ${whereOf(reading.places)}. Say which one you mean.`,
    { mark, suggestion: rewrite(clear) },
  );
}

function narrowings(survey: PageSurvey, reading: TargetReading, part: PageElement): TargetReading[] {
  const row = rowAround(survey, part.id);
  const rowNames = (row ? shownPieces(survey, row) : []).filter(
    (piece) => !holds(part, piece.part) && /\p{L}{2}/u.test(piece.text),
  );
  const heading = survey.parts.slice(0, part.id).findLast(({ kind, hidden }) => kind === "heading" && !hidden);
  const placeNames = [...lineage(survey, part.parent), ...(heading ? [heading] : [])].flatMap(({ names, tag }) => [
    ...names.slice(0, 1),
    ...(/^(header|footer|form|dialog|table)$/.test(tag) ? [tag] : tag === "nav" ? ["menu"] : []),
  ]);
  const places = [
    ...rowNames.slice(0, 3).map((piece) => ({ name: wordsOf([piece]), row: true })),
    ...placeNames.map((name) => ({ name, row: false })),
  ];
  return [
    { ...reading, name: part.names[0] ?? reading.name },
    ...places
      .filter(({ name }) => name.length <= 60 && !name.includes('"'))
      .map((place) => ({
        ...reading,
        places: [...reading.places, place].toSorted((a, b) => Number(b.row) - Number(a.row)),
      })),
    { ...reading, kind: part.kind },
  ];
}
