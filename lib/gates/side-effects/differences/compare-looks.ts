import type { Showing } from "../../../browser/compare/types";
import { type Comparing, called, mark, type Unlikeness } from "./difference";
import type { SightPair } from "./match-sights";

const isFar = (one: number[], other: number[]): boolean =>
  one.length !== other.length || one.some((part, at) => Math.abs(part - (other[at] ?? 0)) > 40);

/** Each way in which one thing can look different, by more than the eye lets pass. */
const aspects: ((pair: SightPair) => boolean)[] = [
  ([was, is]) => was.kind !== "picture" && isFar(was.ink.colour, is.ink.colour),
  ([was, is]) => isFar(was.ink.paper, is.ink.paper),
  ([was, is]) => was.kind !== "picture" && was.ink.font !== is.ink.font,
  ([was, is]) => was.kind !== "picture" && Math.abs(Math.log(is.ink.size / was.ink.size)) > 0.2,
];

/** A new column or card shifts its neighbours, so this counts only where little was added or taken away. */
function hasShifted([{ span: was }, { span: is }]: SightPair): boolean {
  return Math.abs(was[0] - is[0]) > 120 || Math.abs(was[1] - is[1]) > Math.max(120, Math.min(was[1], is[1]) * 0.6);
}

/** `pairs` are the things that both versions show. */
export function compareLooks(before: Showing, after: Showing, pairs: SightPair[], { wish }: Comparing): Unlikeness[] {
  const churn = before.sights.length + after.sights.length - 2 * pairs.length;
  const restyled = pairs.filter((pair) => aspects.some((differs) => differs(pair)));
  const changed = pairs.filter((pair) => restyled.includes(pair) || hasShifted(pair));
  const share = (some: SightPair[]): number => some.length / Math.max(1, pairs.length);
  const whole = {
    what: "looks",
    before: null,
    after: null,
    detail: `${changed.length} of ${pairs.length} things look different. Style rules: ${before.styleRules} before, ${after.styleRules} now.`,
  };

  const isPlainAgain = pairs.every(([, is]) => is.kind !== "words" || /^"?Times New Roman"?$/.test(is.ink.font));
  const hasLostStyles = after.styleRules < before.styleRules * 0.35 && share(changed) >= 0.4;
  if (hasLostStyles && (isPlainAgain || !wish.is.looks))
    return [{ ...whole, kind: "looks-different", says: "most of the styling is lost" }];
  if (share(restyled) >= 0.6 && restyled.length > 2 && !(wish.is.looks && wish.is.wholeLook))
    return [
      {
        ...whole,
        kind: wish.is.looks ? "perhaps-asked" : "looks-different",
        says: "most things look very different now",
      },
    ];
  if (wish.is.looks && after.styleRules >= before.styleRules * 0.7) return [];

  const inItems = ({ sights, boxes }: Showing): number =>
    sights.filter(({ within }) => within.some((box) => boxes[box]?.isItem)).length;
  const isLaidOutAnew =
    changed.length - restyled.length > Math.max(2, churn, 8 * Math.abs(inItems(before) - inItems(after))) &&
    !wish.is.ordering;
  // Stripes and marks on the first or last row move on when a row is added.
  const isSteady = ([was, is]: SightPair): boolean =>
    churn === 0 || !was.within.some((box) => before.boxes[box]?.isItem) || was.selector === is.selector;
  const [first, ...others] = isLaidOutAnew
    ? changed
    : restyled.filter((pair) => isSteady(pair) && pair[0].isActive === pair[1].isActive);
  if (!first) return [];
  const says = `${called(first[0])} ${others.length > 0 ? "and more look" : first[0].kind === "words" ? "look" : "looks"} different now`;
  return [{ ...whole, kind: "perhaps-asked", says, before: mark(first[0]), after: mark(first[1]) }];
}
