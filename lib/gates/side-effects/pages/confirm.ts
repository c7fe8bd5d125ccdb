import { groupBy } from "../../../analysis/group-by";
import type { Tour, Trail } from "../../../browser/compare/types";
import { ok, type Result } from "../../../domain/problem";
import { compareTours, trailKey } from "../differences/compare-tours";
import { type Comparing, type PageDifference, sendsBack } from "../differences/difference";
import { movingPlaces, restlessPages } from "./moving-parts";

export type LookAgain = (
  version: "before" | "after",
  order: { trails: Trail[]; rounds: number; onPhone: boolean },
) => Promise<Result<Tour[]>>;

/** `restless` pages show something else on every load. `unconfirmed` ones had more differences than we look into. */
export type Confirmed = { differences: PageDifference[]; restless: string[]; unconfirmed: string[] };

const mostWays = 10;

/**
 * Keeps the differences that show each time both versions are loaded again. The old version is seen both before and after
 * the new one, so nothing that only follows the clock is left.
 */
export async function confirm(
  suspects: PageDifference[],
  first: Record<"before" | "after", Tour>,
  lookAgain: LookAgain,
  comparing: Comparing,
): Promise<Result<Confirmed>> {
  const ways = new Map<string, Trail>();
  const distinct = [...groupBy(suspects, ({ what }) => what).values()].map(([gravest]) => gravest);
  const chosen = distinct.filter(({ trail, otherWays = [] }) => {
    const fresh = [trail, ...otherWays].filter((way) => !ways.has(trailKey(way)));
    if (ways.size + fresh.length > mostWays) return false;
    for (const way of fresh) ways.set(trailKey(way), way);
    return true;
  });
  const onPhone = chosen.some(({ screen }) => screen === "phone");
  // Words in the place of others are what chance gives most often, so they get one more look.
  const isChancy = chosen.some(({ kind, trail }) => kind === "reworded" && trail.handles.length === 0);
  const order = { trails: [...ways.values()], rounds: isChancy ? 3 : 2, onPhone };
  const after = await lookAgain("after", order);
  if (!after.ok) return after;
  const before = await lookAgain("before", order);
  if (!before.ok) return before;

  const found = after.value.map((tour, index) => compareTours(before.value[index] as Tour, tour, comparing, true));
  const moving = new Set([
    ...movingPlaces([first.after, ...after.value], comparing),
    ...movingPlaces([first.before, ...before.value], comparing),
  ]);
  const differences = chosen.flatMap(({ what, trail, kind, before: marked }) => {
    if (!sendsBack(kind) && marked?.selectors.every((selector) => moving.has(trail.page + selector))) return [];
    const again = found
      .slice(0, trail.handles.length > 0 ? 1 : undefined)
      .map((all) => all.find((each) => each.what === what));
    return again.every(Boolean) && again[0] ? [again[0]] : [];
  });
  const unconfirmed = distinct.filter((each) => !chosen.includes(each)).map(({ trail }) => trail.page);
  return ok({ differences, restless: restlessPages(first.after, after.value, comparing), unconfirmed });
}
