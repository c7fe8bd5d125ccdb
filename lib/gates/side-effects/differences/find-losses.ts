import { shapeOf } from "../../../browser/compare/sights";
import type { Showing, ShownThing } from "../../../browser/compare/types";
import { isNamed } from "../asked/read-wish";
import { askedToGo } from "../asked/removal";
import { isAskedFor, likeness, placeholder } from "../asked/rewording";
import { holdsWords } from "../asked/words";
import { type Comparing, called, isOrAre, mark, type Unlikeness } from "./difference";
import { type Matching, sightKey } from "./match-sights";

/** Things with nothing in their place. It is `gone` only where nothing in the goal could have asked for that. */
export function findLosses(
  before: Pick<Showing, "sights" | "boxes">,
  hidden: string,
  matching: Matching,
  comparing: Comparing,
): Unlikeness[] {
  const { wish, steady, newWords } = comparing;
  const { stretches, replaced, gained } = matching;
  const allLost = stretches.flatMap(({ lost }) => lost);
  if (allLost.length === 0) return [];
  // Of two like things, either may be the one that went.
  const keyOf = (sight: ShownThing): string => sightKey(sight, steady);
  const lostKeys = new Set([...allLost, ...replaced.map(([was]) => was)].map(keyOf));
  const toGo = askedToGo(before, new Set(before.sights.filter((sight) => lostKeys.has(keyOf(sight)))), wish);
  const [asked, near] = [new Set([...toGo.asked].map(keyOf)), new Set([...toGo.near].map(keyOf))];
  // A wish that lists several things may name one in words that the page does not use.
  const isVague =
    asked.size === 0
      ? wish.is.reshaping || wish.is.signIn || wish.removals.length > 0
      : wish.removals.some((each) => /\w(,| and) \w/.test(each));
  const hasNewControl = gained.some(({ isControl }) => isControl);
  const newShapes = new Set(gained.filter(({ selector }) => selector.includes("nth-of-type")).map(shapeOf));

  return stretches.flatMap(({ lost: unpaired, gained: instead, follows }) => {
    const overwritten = replaced.flatMap(([was, is]) =>
      instead.includes(is) && likeness(was.text, is.text) < 0.3 ? was : [],
    );
    const hasHeading = (sights: ShownThing[]): boolean => sights.some(({ rank }) => rank > 0);
    // A line does not stand in for a whole section, unless the goal speaks of replacing something.
    const isSectionLost =
      unpaired.length > 0 &&
      hasHeading([...unpaired, ...overwritten]) &&
      !hasHeading(instead) &&
      !wish.is.replacing &&
      !wish.is.pictures;
    const all = isSectionLost ? [...unpaired, ...overwritten] : unpaired;
    const lost = all.filter(
      (sight) => !asked.has(keyOf(sight)) && !(placeholder.test(sight.text) && gained.length > 0),
    );
    const holdsAsked = (wish.is.replacing || !wish.is.adding) && instead.some(({ text }) => isAskedFor(text, wish));
    const isMadeOver =
      !isSectionLost && (instead.length >= all.length || (holdsAsked && (all.length <= 3 || !hasHeading(all))));
    const isPushedOut = (sight: ShownThing): boolean =>
      gained.length >= allLost.length &&
      newShapes.has(shapeOf(sight)) &&
      sight.within.some((box) => before.boxes[box]?.isItem);
    const isTuckedAway = ({ text }: ShownThing): boolean => hasNewControl && holdsWords(hidden, text);
    const mayBeAsked = (sight: ShownThing): boolean =>
      isVague ||
      isMadeOver ||
      near.has(keyOf(sight)) ||
      isNamed(sight.text, wish) ||
      isPushedOut(sight) ||
      isTuckedAway(sight) ||
      (sight.kind === "picture" && (wish.is.looks || wish.is.pictures));

    return lost.flatMap((sight): Unlikeness[] => {
      const hasMoved = newWords.has(keyOf(sight)) && sight.text.length > 12;
      if (hasMoved && wish.is.reshaping) return [];
      const fate = hasMoved
        ? "on another page now"
        : sight.text !== "" && hidden.includes(sight.text)
          ? "hidden now"
          : "gone";
      return [
        {
          kind: hasMoved || mayBeAsked(sight) ? "perhaps-asked" : "gone",
          what: keyOf(sight),
          says: `${called(sight)} ${isOrAre(sight)} ${fate}`,
          before: mark(...lost),
          after: mark(...instead) ?? (follows ? { selectors: [follows[1].selector], isGap: true } : null),
        },
      ];
    });
  });
}
