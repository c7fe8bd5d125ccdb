import type { PagePlace } from "../../verbs/phrases/target";
import { holds, lineage, type PageElement, type PageSurvey, shownPieces, wordsOf } from "../survey";
import { findRows } from "./find-rows";
import { bestNamed, nameMatcher } from "./words/match-words";

/** A run of parts. `part` is the one to outline. */
export type Region = { id: number; end: number; part: number };

const landmarks: [RegExp, RegExp][] = [
  [/^(header|banner|top( bar)?)$/, /^(header|banner)$/],
  [/^(footer|bottom)$/, /^(footer|contentinfo)$/],
  [/^((main )?menu|nav(igation)?( ?bar)?)$/, /^(nav|navigation|menu|menubar)$/],
  [/^(side ?bar|aside)$/, /^(aside|complementary)$/],
  [/^(dialog(ue)?|pop-?up|modal|window)( box)?$/, /^(dialog|alertdialog)$/],
  [/^main( part| content| area)?$/, /^main$/],
  [/^form$/, /^form$/],
  [/^table$/, /^(table|grid)$/],
  [/^list$/, /^(ul|ol|list)$/],
  [/^(alert|message|notice)$/, /^(alert|status)$/],
  [/^(page|screen)$/, /^body$/],
];
const sortOfPlace = / (section|area|panel|part|box|form|list|table|menu|card|column|dialog|pop-?up|page|tab)$/i;
const bounded = /^(section|aside|article|dialog|form|fieldset|li|td|main|nav|footer|body|details)$/;

/** Where `places` are, each inside the next. With none, the whole page. */
export function findPlaces(survey: PageSurvey, places: PagePlace[]): Region[] {
  return places.reduceRight(
    (outers, place) =>
      outers.flatMap((outer) =>
        place.row ? findRows(survey, outer, place.name).map(regionOf) : findNamed(survey, outer, place.name),
      ),
    [{ id: 0, end: survey.parts.length, part: 0 }],
  );
}

function findNamed(survey: PageSurvey, outer: Region, name: string): Region[] {
  const parts = survey.parts.slice(outer.id, outer.end).filter(({ hidden }) => !hidden);
  const sort = landmarks.find(([words]) => words.test(name.toLowerCase()))?.[1];
  const isSort = ({ tag, role }: PageElement) => Boolean(sort?.test(role || tag));
  // The header of a card is not the header.
  const isOfPage = (part: PageElement) =>
    !/^(header|footer)$/.test(part.tag) ||
    !lineage(survey, part.parent).some(({ tag }) => /^(article|section|dialog|li)$/.test(tag));
  const titled = (words: string) => {
    const titles = parts.filter(
      ({ kind, use, names }) => names.length > 0 && use !== "click" && use !== "tick" && kind !== "picture",
    );
    return bestNamed(titles, words, ({ names }) => names).map((part) =>
      part.kind === "heading" ? sectionUnder(survey, part, words) : regionOf(part),
    );
  };
  const short = name.replace(sortOfPlace, "");
  const match = nameMatcher(short);
  // The first that finds anything counts: a landmark, a label or heading, an id or class, a bold title, a card.
  const ways = [
    () => parts.filter((part) => isSort(part) && isOfPage(part)).map(regionOf),
    () => titled(name),
    () => titled(short),
    () => parts.filter((part) => !part.use && (isHinted(part, name) || isHinted(part, short))).map(regionOf),
    () =>
      parts
        .filter(
          (part) =>
            part.level === 7 &&
            part.end === part.id + 1 &&
            !lineage(survey, part.id).some(({ use }) => use) &&
            match(wordsOf(shownPieces(survey, part))) === "exact",
        )
        .map((part) => sectionUnder(survey, part, short)),

    () => (/ card$/i.test(name) ? findRows(survey, outer, short).map(regionOf) : []),
  ];
  for (const way of ways) {
    const regions = way();
    if (regions.length > 0) return regions;
  }
  return [];
}

/** From a heading to the next of its rank, or the end of what holds it. */
function sectionUnder(survey: PageSurvey, heading: PageElement, name: string): Region {
  const section = lineage(survey, heading.parent).find((part) => bounded.test(part.tag) || isHinted(part, name));
  if (section && section.tag !== "body" && isHeadedBy(survey, section, heading)) return regionOf(section);
  let [top, holder] = [heading, survey.parts[heading.parent] ?? heading];
  while (isTitleBar(survey, holder, heading, name)) [top, holder] = [holder, survey.parts[holder.parent] ?? holder];
  const next = survey.parts.slice(top.end, holder.end).find((part) => {
    // The title of a card is often of a lower rank than the headings in the card.
    const isRival =
      top === heading
        ? part.level > 0 && part.level <= Math.min(heading.level, 6)
        : part.level === heading.level && part.level < 7;
    return !part.hidden && (isRival || (holder.tag === "body" && /^(footer|aside)$/.test(part.tag)));
  });
  const end = next ? (lineage(survey, next.id).findLast(({ id }) => id >= top.end) ?? next) : null;
  // What comes before a rival heading, inside the rival's own box, is the rival's.
  const isWhole =
    !next && holder.tag !== "body" && !survey.parts.slice(holder.id, top.id).some(({ kind }) => kind === "heading");
  if (isWhole) return regionOf(holder);
  return { id: top.id, end: end?.id ?? holder.end, part: heading.id };
}

/** Its first words are the heading, and it has no other heading of that rank. */
function isHeadedBy(survey: PageSurvey, section: PageElement, heading: PageElement): boolean {
  const rivals = survey.parts
    .slice(section.id, section.end)
    .filter(({ level, hidden }) => !hidden && level > 0 && level <= heading.level);
  return rivals.length === 1 && holds(heading, shownPieces(survey, section)[0]?.part ?? -1);
}

/** A box that holds a heading with its trimmings, and not what the heading is about. */
function isTitleBar(survey: PageSurvey, holder: PageElement, heading: PageElement, name: string): boolean {
  if (bounded.test(holder.tag) || holder.parent < 0 || holder.role || isHinted(holder, name)) return false;
  if (
    /^(header|hgroup|summary|a)$/.test(holder.tag) ||
    holder.hints.some((hint) => /head(er|ing)?$|title$/i.test(hint))
  )
    return true;
  const others = survey.parts.slice(holder.id + 1, holder.end).filter((part) => !holds(heading, part.id));
  const bottom = heading.box.y + heading.box.height;
  return (
    !others.some(({ tag }) => /^(ul|ol|table)$/.test(tag)) &&
    [...others, ...shownPieces(survey, holder)].every(({ box }) => box.y < bottom - 2)
  );
}

function isHinted({ hints }: PageElement, name: string): boolean {
  const squeezed = (words: string) => words.toLowerCase().replace(/[\s_-]/g, "");
  return hints.some((hint) => squeezed(hint) === squeezed(name));
}

function regionOf({ id, end }: PageElement): Region {
  return { id, end, part: id };
}

/** The words of a run of parts. Bare text between two headings belongs to the part that holds both. */
export function piecesIn(survey: PageSurvey, region: Region): PageSurvey["pieces"] {
  const holder = survey.parts[region.id]?.parent;
  const isRun = survey.parts[region.id]?.end !== region.end || survey.parts[region.id]?.kind === "heading";
  return survey.pieces.filter(
    ({ part, after }) => holds(region, part) || (isRun && part === holder && holds(region, after)),
  );
}
