import { quoted } from "../../wording/count";
import { nearest } from "../verbs/phrases/nearest";
import type { PagePlace, StepTarget, TargetReading } from "../verbs/phrases/target";
import { findPlaces, piecesIn } from "./find/find-place";
import { type Miss, red } from "./outcome";
import { type ElementUse, holds, markOf, type PageSurvey, wordsOf } from "./survey";

/** Gives the whole line of the step at hand, aimed at something else. */
export type Rewrite = (reading: TargetReading) => string;

/** What a step points at, and how to suggest something else in its place. */
export type StepAim = { target: StepTarget; rewrite: Rewrite };

const nouns: Record<ElementUse, string> = { click: "button or link", type: "box", choose: "list", tick: "tick box" };

/** The reading to speak of when none is found: one whose place is there, or else the plainest. */
export function likeliest(survey: PageSurvey, { readings }: StepTarget): TargetReading {
  const placed = readings.filter(({ places }) => places.length > 0 && findPlaces(survey, places).length > 0);
  return placed.at(-1) ?? readings.findLast(({ places }) => places.length === 0) ?? readings[0];
}

export function whereOf(places: PagePlace[]): string {
  return (
    places.map(({ name, row }) => (row ? `in the row for ${quoted(name)}` : `in the ${name}`)).join(" ") ||
    "on the page"
  );
}

export function coverOf(cover: string | null): string {
  return cover ? `something covers it. The cover says ${quoted(cover, 60)}` : "something covers it";
}

export function cannotBeSeen(name: string): string {
  return `${quoted(name)} is on the page, but a person cannot see it.`;
}

export function firstFew(items: string[], most: number): string {
  return `${items.slice(0, most).join(", ")}${items.length > most ? " and more" : ""}`;
}

export function noPlace(survey: PageSurvey, places: PagePlace[]): string | null {
  const at = places.findLastIndex((_, index) => findPlaces(survey, places.slice(index)).length === 0);
  const place = places[at];
  if (!place) return null;
  const where = whereOf(places.slice(at + 1));
  return place.row
    ? `There is no row for ${quoted(place.name)} ${where}.`
    : `There is no part called ${quoted(place.name)} ${where}.`;
}

/** Says what is there instead. `use` is null for a step that only looks. */
export function notThere(survey: PageSurvey, reading: TargetReading, use: ElementUse | null, rewrite: Rewrite): Miss {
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
    : things.flatMap(({ id, names: [words] }) => (words ? [{ words, mark: markOf(id) }] : []));
  const nearWords = nearest(
    name,
    choices.map(({ words }) => words),
    Math.floor(name.length / 3),
  );
  const near = choices.find(({ words }) => words === nearWords);
  const placeMark = places.length > 0 && regions[0] ? markOf(regions[0].part) : null;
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
  const others = names.length > 0 ? ` We found ${firstFew(names, 5)}.` : "";
  const shown =
    pieces.length === 0 ? " There are no words there." : placeMark ? ` It shows ${quoted(wordsOf(pieces), 100)}.` : "";
  return red(missing + (isWords ? shown : others), { mark: placeMark });
}

function nearPlace(survey: PageSurvey, reading: TargetReading, rewrite: Rewrite): string | null {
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
    if (!last) return [];
    const phrase = text.slice(from, last.index + last[0].length);
    return [{ from, words: phrase.replace(/\s/g, " ").replace(/[.,;:!]+$/, "") }];
  });
}
