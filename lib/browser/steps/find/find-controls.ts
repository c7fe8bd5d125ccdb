import type { TargetReading } from "../../verbs/phrases/target";
import { type ElementUse, holds, lineage, type Mark, markOf, type PageElement, type PageSurvey } from "../survey";
import { findPlaces, piecesIn } from "./find-place";
import { findWords } from "./find-words";
import { bestNamed, type Fit, fits, nameMatcher } from "./words/match-words";

/** What each kind of step can work on, the likeliest first. */
const uses: Record<ElementUse, ElementUse[][]> = {
  click: [
    ["click", "tick"],
    ["type", "choose"],
  ],
  type: [["type"]],
  choose: [["choose"], ["type"]],
  tick: [["tick"]],
};

/** Everything that a reading could mean, in the page's order. With `hidden`, only what its styles hide. */
export function findControls(
  survey: PageSurvey,
  use: ElementUse,
  { name, kind, places }: TargetReading,
  hidden = false,
): Mark[] {
  const regions = findPlaces(survey, places);
  const parts = survey.parts.filter(
    (part) => part.use && (!kind || isOfKind(part, kind)) && regions.some((region) => holds(region, part.id)),
  );
  for (const sorts of uses[use]) {
    const usable = parts.filter((part) => part.use && sorts.includes(part.use) && isHidden(survey, part) === hidden);
    const named = bestNamed(usable, name, (part) => namesOf(part, use));
    // A card that can be clicked has the name of the button in it.
    const innermost = named.filter((part) => !named.some((other) => other !== part && holds(part, other.id)));
    // “Basket” does not mean one of many “Add to basket” buttons: the basket is not there yet.
    const isRepeated =
      use === "click" &&
      innermost.length > 1 &&
      innermost.every(
        (part) =>
          part.kind !== "link" && fitOf(part.names, name) === "within" && part.names[0] === innermost[0]?.names[0],
      );
    if (innermost.length > 0 && !isRepeated) return innermost.map(({ id }) => markOf(id));
  }
  if (use !== "click" || hidden || kind === "button" || kind === "link" || kind === "box") return [];
  // Nothing tells plain words that answer to a click from those that do not.
  if (findControls(survey, use, { name, kind, places, nth: null }, true).length > 0) return [];
  const others = survey.parts.filter(
    (part) => !part.hidden && part.kind === (kind ?? "picture") && regions.some((region) => holds(region, part.id)),
  );
  const words = kind
    ? []
    : regions.flatMap((region) =>
        findWords(
          survey,
          piecesIn(survey, region).filter((piece) => !piece.hidden),
          name,
        ),
      );
  const whole = words.filter(({ isWhole }) => isWhole);
  return whole.length > 0 ? whole : bestNamed(others, name, ({ names }) => names).map(({ id }) => markOf(id));
}

/** The readings that match something. One that matches a whole name comes before one that matches a part. */
export function rankReadings(
  survey: PageSurvey,
  use: ElementUse,
  readings: TargetReading[],
): { reading: TargetReading; marks: Mark[] }[] {
  const ranked = readings.flatMap((reading) => {
    const marks = findControls(survey, use, reading);
    const [first] = marks;
    const fit = first && fitOf(survey.parts[first.part]?.names ?? [], reading.name);
    const isControl = first && survey.parts[first.part]?.use;
    return first ? [{ reading, marks, rank: fit && isControl ? fits.indexOf(fit) : fits.length }] : [];
  });
  return ranked.toSorted((a, b) => a.rank - b.rank);
}

export function fitOf(names: string[], name: string): Fit | undefined {
  const found = names.map(nameMatcher(name));
  return fits.find((fit) => found.includes(fit));
}

/** A person cannot tell a button from a link that is dressed as one. */
export function isOfKind(part: PageElement, kind: TargetReading["kind"]): boolean {
  if (kind === "button" && part.use === "click")
    return part.kind !== "link" || part.role === "button" || part.hints.some((hint) => /btn|button/i.test(hint));
  return part.kind === kind;
}

function namesOf({ names, detail, hints, use }: PageElement, wanted: ElementUse): string[] {
  if (wanted !== "type" || use !== "type") return names;
  const byType = /^(search|email|password)$/.test(detail) ? [detail] : [];
  return names.length > 0 ? [...names, ...byType.map((type) => `${type} box`)] : [...byType, ...hints];
}

/** A tick box is often made clear, or hidden, with a drawing of one in its place. */
function isHidden(survey: PageSurvey, part: PageElement): boolean {
  if (!part.hidden || part.use !== "tick") return part.hidden;
  return (
    lineage(survey, part.parent)
      .slice(0, 2)
      .every(({ hidden }) => hidden) || (survey.parts[part.parent]?.box.width ?? 0) === 0
  );
}
