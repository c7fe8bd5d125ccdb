import type { Page } from "playwright-core";
import { open } from "../act";
import { done, type StepOutcome } from "../outcome";
import { arrive } from "../take-step";
import { type PageWatch, watchPage } from "../watch";

/** A page that was put away. `hasMoreStored`: it keeps data where we cannot copy it exactly, as in IndexedDB. */
export type AwayPage = { path: string; tabStorage: [string, string][]; hasMoreStored: boolean };

/** One visitor of a check, in a browser of their own. */
export type CheckGuest = {
  watch: PageWatch;
  /** Their page is put away, and is loaded when it is next needed. */
  away: AwayPage | null;
  /** Steps have used the page since it was loaded, so it may hold something only in its memory. */
  isTouched: boolean;
  /** We have signed them in, or a set-up may have. */
  mayBeSignedIn: boolean;
  /** Their pages have sent something to a server, and not only asked. */
  hasSent: boolean;
  /** Addresses that only show a page, even if a form led there. */
  plainAddresses: Set<string>;
};

export async function watchGuest(page: Page, origin: string): Promise<CheckGuest> {
  const state = { away: null, isTouched: false, mayBeSignedIn: false, hasSent: false };
  const guest: CheckGuest = { ...state, watch: await watchPage(page, origin), plainAddresses: new Set() };
  page.context().on("request", (request) => {
    if (request.method() !== "GET") guest.hasSent = true;
    else if (request.isNavigationRequest() && (request.redirectedFrom() || !request.url().includes("?")))
      guest.plainAddresses.add(request.url());
  });
  return guest;
}

export function hasPage({ watch }: CheckGuest): boolean {
  return watch.page.url() !== "about:blank";
}

/** Ends all that the guest's pages hold in memory. Their cookies and storage stay. */
export async function putAway(guest: CheckGuest): Promise<void> {
  if (!hasPage(guest)) return;
  const { page, origin } = guest.watch;
  const unread = { tabStorage: [], hasMoreStored: true };
  const stored = page.url().startsWith(`${origin}/`) ? await page.evaluate(readStored).catch(() => unread) : unread;
  guest.away = { path: await lastPlainPath(guest), ...stored };
  const others = page.context().pages();
  await Promise.all(others.map((tab) => (tab === page ? tab.goto("about:blank") : tab.close())));
  guest.isTouched = false;
}

/** Loads the page that was put away, if one was. */
export async function comeBack(guest: CheckGuest): Promise<StepOutcome> {
  const { away, watch } = guest;
  if (!away) return done();
  guest.away = null;
  const outcome = await arrive(watch, await open(watch, away.path));
  // Or the step "Go back" would lead to our blank page.
  const session = await watch.page.context().newCDPSession(watch.page);
  await session.send("Page.resetNavigationHistory").catch(() => {});
  return outcome;
}

/** Loading a form's answer again would send the form again, and bring back what the app has forgotten. */
async function lastPlainPath({ watch: { page, origin }, plainAddresses }: CheckGuest): Promise<string> {
  const session = await page.context().newCDPSession(page);
  const { entries, currentIndex } = await session.send("Page.getNavigationHistory");
  const last = entries
    .slice(0, currentIndex + 1)
    .filter(({ url }) => url.startsWith(`${origin}/`))
    .findLast(
      ({ url, transitionType }) => transitionType !== "form_submit" || plainAddresses.has(url.replace(/#.*/, "")),
    );
  return last?.url.slice(origin.length) ?? "/";
}

/** Runs in the page. */
async function readStored(): Promise<Omit<AwayPage, "path">> {
  const [{ usage }, databases] = await Promise.all([navigator.storage.estimate(), indexedDB.databases()]);
  return { tabStorage: Object.entries(sessionStorage), hasMoreStored: Boolean(usage) || databases.length > 0 };
}
