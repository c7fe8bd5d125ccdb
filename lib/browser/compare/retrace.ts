import { type Picture, screenSizes } from "../../domain/picture";
import { takePicture } from "../pictures/take-picture";
import type { Visit, Visiting } from "../visit";
import { placeMark } from "./in-page/operate";
import { accountsOf, type Guest, type Manner, openGuest } from "./open-guest";
import { isSignOut } from "./sights";
import type { PictureOrder, SeenBy, Tour, Trail } from "./types";
import { followTrail } from "./use-control";
import { markCatchAll, viewOnPhone, viewPage } from "./view-page";

/** `names` are those of the old version's controls. */
type Retracing = Manner & { names: string[] };

/** Sees a few pages and trails of a tour once more. */
export async function retrace(
  visit: Visit,
  { trails, names, onPhone, ...manner }: Retracing & { trails: Trail[]; onPhone: boolean },
  visiting: Visiting,
): Promise<Tour> {
  const tour: Tour = { views: [], trails: [], leftOut: [], controlsLeftOut: 0, refused: [] };
  for (const seenBy of new Set(trails.map((trail) => trail.seenBy))) {
    const guest = await guestCalled(visit, seenBy, manner, visiting);
    if (!guest) {
      tour.refused.push(seenBy ?? "");
      continue;
    }
    const own = trails
      .filter((trail) => trail.seenBy === seenBy)
      .sort((one, other) => Number(isSignOut(one)) - Number(isSignOut(other)));
    const views = [];
    for (const page of new Set(own.map((trail) => trail.page))) {
      const view = await viewPage(guest, page);
      views.push({ ...view, onPhone: onPhone ? await viewOnPhone(guest) : undefined });
    }
    await markCatchAll(guest, views);
    tour.views.push(...views);
    for (const trail of own) if (trail.handles.length > 0) tour.trails.push(await followTrail(guest, trail, names));
  }
  return tour;
}

/** A picture at the end of each trail. One that cannot be had is no reason to lose its finding. */
export async function pictureTrails(
  visit: Visit,
  { orders, names, ...manner }: Retracing & { orders: PictureOrder[] },
  visiting: Visiting,
): Promise<(Picture | null)[]> {
  const guests = new Map<SeenBy, Guest | null>();
  const pictures: (Picture | null)[] = [];
  for (const order of orders) {
    if (!guests.has(order.seenBy)) guests.set(order.seenBy, await guestCalled(visit, order.seenBy, manner, visiting));
    const guest = guests.get(order.seenBy);
    pictures.push(guest ? await pictureTrail(guest, order, names).catch(() => null) : null);
    if (isSignOut(order)) guests.delete(order.seenBy);
  }
  return pictures;
}

async function pictureTrail(guest: Guest, order: PictureOrder, names: string[]): Promise<Picture> {
  const [{ page, now }, { screen, marking }] = [guest.tab, order];
  await page.setViewportSize(screenSizes[screen]);
  await followTrail(guest, order, names);
  if (marking) await now((world) => world.run(placeMark, marking));
  return takePicture(page, screen, { outline: marking && page.locator("wheelhouse-place"), tone: "bad" });
}

async function guestCalled(visit: Visit, seenBy: SeenBy, manner: Manner, visiting: Visiting): Promise<Guest | null> {
  const account = seenBy === null ? null : accountsOf(visiting).find(({ name }) => name === seenBy);
  return account === undefined ? null : openGuest(visit, account, manner);
}
