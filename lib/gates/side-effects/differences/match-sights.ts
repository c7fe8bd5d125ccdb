import { lessThose } from "../../../browser/compare/sights";
import type { ShownThing } from "../../../browser/compare/types";
import { likeness, negation } from "../asked/rewording";
import { holdsWords, tokensOf } from "../asked/words";
import { align, type UnlikeRun } from "./align";
import { type Comparing, fileNameOf } from "./difference";

export type SightPair = [was: ShownThing, is: ShownThing];

/** What became of each thing on a page. `lost` in a stretch has nothing in its place. */
export type Matching = {
  same: SightPair[];
  moved: SightPair[];
  replaced: SightPair[];
  stretches: UnlikeRun<ShownThing>[];
  gained: ShownThing[];
};

const mostPairsWeighed = 40_000;

export function sightKey({ kind, text, target }: ShownThing, steady: Comparing["steady"]): string {
  return `${kind} ${steady(kind === "picture" ? fileNameOf(target) : text || target)}`;
}

export function matchSights(
  before: ShownThing[],
  after: ShownThing[],
  { steady }: Pick<Comparing, "steady">,
): Matching {
  const keyOf = (sight: ShownThing): string => sightKey(sight, steady);
  const { pairs: same, stretches: all } = align(before, after, keyOf);
  const free = new Map(all.flatMap(({ gained }) => gained).map((sight) => [sight, keyOf(sight)]));
  const moved = all
    .flatMap(({ lost }) => lost)
    .flatMap((was): SightPair[] => {
      const key = keyOf(was);
      const is = [...free].find(([, other]) => other === key)?.[0];
      return is && free.delete(is) ? [[was, is]] : [];
    });
  const settled = new Set(moved.map(([was]) => was));
  const gained = [...free.keys()];

  const replaced: SightPair[] = [];
  const stretches = all.map((stretch) => {
    const near = stretch.gained.filter((sight) => free.has(sight));
    const lost = stretch.lost.filter((sight) => !settled.has(sight) && !livesOn(sight, near, free));
    const pairs = pairOff(
      lost,
      near.filter((sight) => free.has(sight)),
    );
    replaced.push(...pairs);
    return { ...stretch, gained: near, lost: lost.filter((sight) => !pairs.some(([was]) => was === sight)) };
  });
  return { same, moved, replaced, stretches, gained };
}

/** Its words are all still there, though split up, joined to others or made a link. What holds them is no longer free. */
function livesOn({ kind, text }: ShownThing, near: ShownThing[], free: Map<ShownThing, string>): boolean {
  if (kind === "picture" || text === "") return false;
  const heirs = near.filter((heir) => kind === "words" || (heir.kind !== "words" && heir.kind !== "picture"));
  const heir = heirs.find((each) => holdsWords(each.text, text));
  if (heir && lessThose(tokensOf(heir.text), tokensOf(text), String).some((word) => negation.test(word))) return false;
  if (heir) free.delete(heir);
  return heir !== undefined || (kind === "words" && holdsWords(heirs.map((each) => each.text).join(" "), text));
}

/** The most alike first. Any thing can stand in the place of one of its sort. */
function pairOff(lost: ShownThing[], gained: ShownThing[]): SightPair[] {
  const sortOf = ({ kind }: ShownThing): string => (kind === "link" ? "button" : kind);
  const scoreOf = ([was, is]: SightPair): number =>
    likeness(was.text, is.text) +
    (was.selector === is.selector ? 0.4 : 0) +
    (was.rank === is.rank ? 0.2 : 0) +
    (was.target && was.target === is.target ? 0.5 : 0);
  const reach = Math.ceil(mostPairsWeighed / Math.max(1, lost.length) / 2);
  const weighed = lost
    .flatMap((was, index) => gained.slice(Math.max(0, index - reach), index + reach).map((is): SightPair => [was, is]))
    .filter(([was, is]) => sortOf(was) === sortOf(is))
    .map((pair) => ({ pair, score: scoreOf(pair) }))
    .sort((one, other) => other.score - one.score);
  const taken = new Set<ShownThing>();
  return weighed
    .flatMap(({ pair }) => {
      if (pair.some((sight) => taken.has(sight))) return [];
      for (const sight of pair) taken.add(sight);
      return [pair];
    })
    .sort(([one], [other]) => lost.indexOf(one) - lost.indexOf(other));
}
