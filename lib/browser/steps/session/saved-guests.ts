import type { BrowserContext, Page } from "playwright-core";
import type { AwayPage } from "./guest";

export type BrowserStore = Awaited<ReturnType<BrowserContext["storageState"]>>;

export type SavedGuest = { store: BrowserStore; away: AwayPage | null; mayBeSignedIn: boolean };

/** The browsers as a set-up left them. */
export type SavedGuests = {
  named: [name: string | null, guest: SavedGuest][];
  current: string | null;
  /** The last page held something in its memory, so this serves only steps that go on to load a page afresh. */
  needsNewPage: boolean;
  /** The names of the set-ups that have run. */
  begun: string[];
};

/** For a new, blank page. */
export async function fillBrowser(page: Page, origin: string, { store, away }: SavedGuest): Promise<void> {
  await page.context().setStorageState(store);
  if (!away?.tabStorage.length) return;
  // A tab's own storage can be written only from a page of that site, and the app must not see this one.
  await page.route(
    `${origin}/`,
    (route) => route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
    { times: 1 },
  );
  await page.goto(`${origin}/`);
  await page.evaluate((entries) => {
    for (const [key, value] of entries) sessionStorage.setItem(key, value);
  }, away.tabStorage);
  await page.goto("about:blank");
}
