import type { Showing, ShownThing } from "../../../browser/compare/types";
import { type GoalWish, isNamed } from "./read-wish";
import { holdsWords, keywordsOf, shareAmong } from "./words";

type Page = Pick<Showing, "sights" | "boxes">;

const landmark = /^(section|footer|header|nav|aside|form)\b/;
const pictureWord = /^(picture|photo|image|logo|video|map)$/;

/** Whether a wish to take something out speaks of these words. */
export function isToGo(text: string, { removals, unwanted }: GoalWish): boolean {
  const own = keywordsOf(text);
  const isMeant = (removal: string): boolean => own.length > 0 && shareAmong(own, new Set(keywordsOf(removal))) >= 0.5;
  return unwanted.some((phrase) => holdsWords(text, phrase)) || removals.some(isMeant);
}

/** Of the things that are `lost`, those that were `asked` to go, and those so `near` to them that they may have been. */
export function askedToGo(
  page: Page,
  lost: Set<ShownThing>,
  wish: GoalWish,
): Record<"asked" | "near", Set<ShownThing>> {
  const [asked, near] = [new Set<ShownThing>(), new Set<ShownThing>()];
  const subjects = new Set(wish.removals.flatMap(keywordsOf));
  const survivors = new Set(page.sights.flatMap((sight) => (lost.has(sight) ? [] : sight.within)));
  const inBox = (box: number): ShownThing[] => page.sights.filter(({ within }) => within.includes(box));
  const isCalledSo = (box: number): boolean =>
    keywordsOf(page.boxes[box]?.label ?? "").some((word) => word.length > 3 && subjects.has(word));

  for (const sight of lost) {
    const emptied = sight.within.filter((box) => !survivors.has(box));
    const isItsKind = sight.kind === "picture" && [...subjects].some((word) => pictureWord.test(word));
    if (emptied.some(isCalledSo) || isItsKind) asked.add(sight);
    if (keywordsOf(sight.text).some((word) => subjects.has(word))) near.add(sight);
    // The goal may ask for this in words that we do not know, so a section that it names is in doubt.
    const isMeant = isToGo(sight.text, wish);
    if (!isMeant && !(sight.rank > 0 && isNamed(sight.text, wish))) continue;

    let [part, isItem] = [[sight], false];
    for (const box of emptied) {
      const wider = inBox(box);
      if (isItem || hasOtherSection(wider, sight)) break;
      [part, isItem] = [wider, page.boxes[box]?.isItem ?? false];
    }
    if (sight.rank > 0 && part.length === 1) part = textUnder(sight, page);
    const isWhole = sight.rank > 0 || isItem || !part.some(({ rank }) => rank > 0);
    for (const each of part) (isMeant && (isWhole || each === sight) ? asked : near).add(each);
  }
  return { asked, near };
}

function hasOtherSection(sights: ShownThing[], own: ShownThing): boolean {
  const ranks = sights.map(({ rank }) => rank).filter(Boolean);
  const top = own.rank || Math.min(...ranks);
  return ranks.filter((rank) => rank <= top).length > 1;
}

/** For a heading that has no box round its section. */
function textUnder(heading: ShownThing, { sights, boxes }: Page): ShownThing[] {
  const following = sights.slice(sights.indexOf(heading) + 1);
  const isElsewhere = ({ rank, within }: ShownThing): boolean =>
    (rank > 0 && rank <= heading.rank) ||
    !within.includes(heading.within[1] ?? 0) ||
    within.some(
      (box) =>
        !heading.within.includes(box) &&
        landmark.test(boxes[box]?.label ?? "") &&
        !/^form/.test(boxes[box]?.label ?? ""),
    );
  const end = following.findIndex(isElsewhere);
  return [heading, ...following.slice(0, end < 0 ? undefined : end)];
}
