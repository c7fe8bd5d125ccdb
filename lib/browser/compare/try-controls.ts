import { limits } from "../../domain/goals/limits";
import { pageKey } from "../pages/addresses";
import { type Exploring, explorePage } from "./explore";
import type { Guest } from "./open-guest";
import { handleOf, isSignOut, signsOut } from "./sights";
import type { PageView, Tour, Trail } from "./types";
import { followTrail } from "./use-control";

/** `earlier` is what was done in the other version. */
type Trying = { hint: string; earlier?: { trails: Trail[]; controls: string[]; names: string[] } };

const mostNewControls = 8;
const mostOnlyOnPhone = 2;
const longestExploring = 90_000;

/** Repeats the other version's trails, and tries the controls that it did not have. The pages that the change speaks of most go first. */
export async function tryControls(
  guests: Guest[],
  seen: PageView[],
  { hint, earlier }: Trying,
): Promise<Pick<Tour, "trails" | "controlsLeftOut">> {
  const trails: Tour["trails"] = [];
  const guestOf = (place: Pick<Trail, "seenBy">): Guest | undefined =>
    guests.find(({ seenBy }) => seenBy === place.seenBy);
  const follow = async (wanted: Trail[]): Promise<void> => {
    for (const trail of wanted) {
      const guest = guestOf(trail);
      if (guest) trails.push(await followTrail(guest, trail, earlier?.names));
    }
  };
  await follow(earlier?.trails.filter((trail) => !isSignOut(trail)) ?? []);

  const state: Exploring = {
    known: new Set(earlier?.controls),
    shapes: new Map(),
    pages: new Set(seen.map(({ seenBy, page }) => `${seenBy} ${pageKey(page)}`)),
    hint,
    leftOut: 0,
    endsAt: Date.now() + longestExploring,
  };
  const shareNamed = ({ sights }: PageView): number =>
    sights.filter(({ text }) => text.length > 3 && hint.includes(text)).length / (sights.length + 1);
  const views = seen
    .filter(({ outcome }) => outcome === "shows")
    .sort((one, other) => shareNamed(other) - shareNamed(one));
  let left: number = earlier ? mostNewControls : limits.controlsTried;
  for (const [index, view] of views.entries()) {
    const waiting = views.slice(index + 1).flatMap(({ sights }) => sights.filter(({ isControl }) => isControl));
    const forOthers = Math.min(Math.floor(left * 0.4), new Set(waiting.map(({ text }) => text)).size);
    const explored = await explorePage(guestOf(view) as Guest, view, left - forOthers, state);
    left -= explored.flatMap(({ handles }) => handles).length;
    trails.push(...explored);
  }
  // All that a computer shows is known by now, which leaves such things as the button of a folded menu.
  for (const view of views.filter(({ onPhone }) => onPhone)) {
    const narrow = { ...view, ...view.onPhone, screen: "phone" as const };
    trails.push(...(await explorePage(guestOf(view) as Guest, narrow, mostOnlyOnPhone, state)));
  }
  await follow(earlier?.trails.filter(isSignOut) ?? wayOut(views));
  return { trails, controlsLeftOut: state.leftOut };
}

/** Signing out is tried once, and last of all. */
function wayOut(views: PageView[]): Trail[] {
  const ways = views.flatMap((view) => {
    const control = view.sights.find(({ isControl, text }) => isControl && signsOut.test(text));
    return control && view.seenBy !== null
      ? [{ seenBy: view.seenBy, page: view.page, handles: [handleOf(control, view)] }]
      : [];
  });
  return ways.slice(0, 1);
}
