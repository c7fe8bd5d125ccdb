import type { Picture } from "../../domain/picture";
import { takePicture } from "../pictures/take-picture";
import type { Visit, Visiting } from "../visit";
import { seedChance } from "./in-page/listen-in";
import { placeMark } from "./in-page/place-mark";
import { accountsOf, type Guest, type Manner, openGuest } from "./open-guest";
import { isSignOut } from "./sights";
import type { PageView, PictureOrder, SeenBy, Tour, Trail } from "./types";
import { followTrail } from "./use-control";
import { markCatchAll, viewOnPhone, viewPage } from "./view-page";

/** `names` are those of the old version's controls. */
type Retracing = Pick<Manner, "mayWrite"> & { names: string[] };

/**
 * Sees a few pages and trails of a tour again. It gives one tour for each of `rounds`, in which chance falls another way.
 * The trails are walked once, after all the pages, and are in the first.
 */
export async function retrace(
  visit: Visit,
  { trails, names, onPhone, rounds, mayWrite }: Retracing & { trails: Trail[]; onPhone: boolean; rounds: number },
  visiting: Visiting,
): Promise<Tour[]> {
  const refused: string[] = [];
  const tours = Array.from(
    { length: rounds },
    (): Tour => ({ views: [], trails: [], leftOut: [], controlsLeftOut: 0, refused }),
  );
  for (const seenBy of new Set(trails.map((trail) => trail.seenBy))) {
    const guest = await guestCalled(visit, seenBy, mayWrite, visiting);
    if (!guest) {
      refused.push(seenBy ?? "");
      continue;
    }
    const own = trails
      .filter((trail) => trail.seenBy === seenBy)
      .sort((one, other) => Number(isSignOut(one)) - Number(isSignOut(other)));
    const views: PageView[] = [];
    for (const [round, tour] of tours.entries()) {
      await guest.tab.page.addInitScript(seedChance, round + 2);
      for (const page of new Set(
        own.flatMap(({ page, handles }) => (round === 0 || handles.length === 0 ? page : [])),
      )) {
        const view = { ...(await viewPage(guest, page)), onPhone: onPhone ? await viewOnPhone(guest) : undefined };
        views.push(view);
        tour.views.push(view);
      }
    }
    await markCatchAll(guest, views);
    for (const trail of own)
      if (trail.handles.length > 0) tours[0]?.trails.push(await followTrail(guest, trail, names));
  }
  return tours;
}

/** A picture at the end of each trail. One that cannot be had is no reason to lose its finding. */
export async function pictureTrails(
  visit: Visit,
  { orders, names, mayWrite }: Retracing & { orders: PictureOrder[] },
  visiting: Visiting,
): Promise<(Picture | null)[]> {
  const guests = new Map<SeenBy, Guest | null>();
  const pictures: (Picture | null)[] = [];
  for (const order of orders) {
    if (!guests.has(order.seenBy)) guests.set(order.seenBy, await guestCalled(visit, order.seenBy, mayWrite, visiting));
    const guest = guests.get(order.seenBy);
    pictures.push(guest ? await pictureTrail(guest, order, names).catch(() => null) : null);
    if (isSignOut(order)) guests.delete(order.seenBy);
  }
  return pictures;
}

async function pictureTrail(guest: Guest, order: PictureOrder, names: string[]): Promise<Picture> {
  const [{ page, now }, { screen, marking }] = [guest.tab, order];
  await followTrail(guest, order, names);
  if (marking) await now((world) => world.run(placeMark, marking));
  return takePicture(page, screen, { outline: marking && page.locator("wheelhouse-place"), tone: "bad" });
}

async function guestCalled(visit: Visit, seenBy: SeenBy, mayWrite: boolean, visiting: Visiting): Promise<Guest | null> {
  const account = seenBy === null ? null : accountsOf(visiting).find(({ name }) => name === seenBy);
  return account === undefined ? null : openGuest(visit, account, { isPatient: true, mayWrite });
}
