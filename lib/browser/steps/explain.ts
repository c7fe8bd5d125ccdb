import type { Place, Reading, Target } from "../../model/plain-step";
import { quoted } from "../../words/count";
import { nearest } from "../../words/steps/nearest";
import { writeReading } from "../../words/steps/write-step";
import { findPlaces, piecesIn } from "./find-place";
import { rowAround } from "./find-rows";
import { type Miss, red, unchecked } from "./outcome";
import { holds, lineage, type Mark, type Part, type Survey, shownPieces, type Use, wordsOf } from "./survey";

/** Gives the whole line of the step at hand, aimed at something else. */
export type Rewrite = (reading: Reading) => string;

const nouns: Record<Use, string> = { click: "button or link", type: "box", choose: "list", tick: "tick box" };

export function targetOf(reading: Reading): Target {
  return { words: writeReading(reading), readings: [reading] };
}

/** The reading to speak of when none is found: one whose place is there, or else the plainest. */
export function likeliest(survey: Survey, { readings }: Target): Reading {
  const placed = readings.filter(({ places }) => places.length > 0 && findPlaces(survey, places).length > 0);
  return placed.at(-1) ?? readings.findLast(({ places }) => places.length === 0) ?? readings[0];
}

export function whereOf(places: Place[]): string {
  return (
    places.map(({ name, row }) => (row ? `in the row for ${quoted(name)}` : `in the ${name}`)).join(" ") ||
    "on the page"
  );
}

export function coverOf(cover: string | null): string {
  return cover ? `something covers it. The cover says ${quoted(cover, 60)}` : "something covers it";
}

export function noPlace(survey: Survey, places: Place[]): string | null {
  const at = places.findLastIndex((_, index) => findPlaces(survey, places.slice(index)).length === 0);
  const place = places[at];
  if (!place) return null;
  const where = whereOf(places.slice(at + 1));
  return place.row
    ? `There is no row for ${quoted(place.name)} ${where}.`
    : `There is no part called ${quoted(place.name)} ${where}.`;
}

/** Says what is there instead. `use` is null for a step that only looks. */
export function notThere(survey: Survey, reading: Reading, use: Use | null, rewrite: Rewrite): Miss {
  const { name, kind, places } = reading;
  const lost = noPlace(survey, places);
  if (lost) return red(lost, { suggestion: nearPlace(survey, reading, rewrite) });
  const regions = findPlaces(survey, places);
  const pieces = regions.flatMap((region) => piecesIn(survey, region)).filter(({ hidden }) => !hidden);
  const things = survey.parts.filter(
    (part) =>
      !part.hidden &&
      (kind ? part.kind === kind : part.use === use) &&
      regions.some((region) => holds(region, part.id)),
  );
  const isWords = !use && !kind;
  const choices = isWords
    ? pieces.flatMap(({ id, part, text }) =>
        phrasesOf(text, name).map(({ words, from }) => ({
          words,
          mark: { part, spans: [{ piece: id, from, to: from + words.length }] },
        })),
      )
    : things.flatMap(({ id, names: [words] }) => (words ? [{ words, mark: { part: id, spans: [] } }] : []));
  const nearWords = nearest(
    name,
    choices.map(({ words }) => words),
    Math.floor(name.length / 3),
  );
  const near = choices.find(({ words }) => words === nearWords);
  const placeMark = places.length > 0 && regions[0] ? { part: regions[0].part, spans: [] } : null;
  const missing = isWords
    ? `${quoted(name)} is not ${whereOf(places)}.`
    : `There is no ${kind ?? nouns[use ?? "click"]} called ${quoted(name)} ${whereOf(places)}.`;
  if (near && near.words.toLowerCase() !== name.toLowerCase()) {
    return red(`${missing} The nearest thing is ${quoted(near.words)}.`, {
      mark: near.mark,
      suggestion: rewrite({ ...reading, name: near.words }),
    });
  }
  const names = [...new Set(choices.map(({ words }) => quoted(words, 30)))];
  const others =
    names.length > 0 ? ` We found ${names.slice(0, 5).join(", ")}${names.length > 5 ? " and more" : ""}.` : "";
  const shown =
    pieces.length === 0 ? " There are no words there." : placeMark ? ` It shows ${quoted(wordsOf(pieces), 100)}.` : "";
  return red(missing + (isWords ? shown : others), { mark: placeMark });
}

/** `find` tells what a reading would match, so that the line we offer is sure to match just one. */
export function tooMany(
  survey: Survey,
  reading: Reading,
  marks: Mark[],
  find: (reading: Reading) => Mark[],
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

function narrowings(survey: Survey, reading: Reading, part: Part): Reading[] {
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

function nearPlace(survey: Survey, reading: Reading, rewrite: Rewrite): string | null {
  const [place, ...outer] = reading.places;
  if (!place) return null;
  const names = place.row
    ? survey.pieces.map((piece) => wordsOf([piece]))
    : survey.parts.flatMap(({ use, names }) => (use ? [] : names));
  const places = [{ ...place, name: nearest(place.name, names) ?? place.name }, ...outer];
  return findPlaces(survey, places).length > 0 ? rewrite({ ...reading, places }) : null;
}

/** Each run of as many words as `name` has. */
function phrasesOf(text: string, name: string): { words: string; from: number }[] {
  const words = [...text.slice(0, 2000).matchAll(/\S+/g)];
  const length = Math.min(name.split(" ").length, words.length);
  return words.flatMap(({ index: from }, at) => {
    const last = words[at + length - 1];
    return last
      ? [
          {
            from,
            words: text
              .slice(from, last.index + last[0].length)
              .replace(/\s/g, " ")
              .replace(/[.,;:!]+$/, ""),
          },
        ]
      : [];
  });
}
