import type { BrowserContext } from "playwright-core";
import { isSignInEntry, signInDatabase } from "../sign-in/sign-in-storage";
import { type CheckGuest, comeBack, putAway } from "./guest";
import type { BrowserStore } from "./saved-guests";

/** What a browser has stored, less its cookies and all else that looks like a sign-in. */
export async function storageOf(context: BrowserContext): Promise<BrowserStore> {
  const { origins } = await context.storageState({ indexedDB: true });
  const kept = origins.map((origin) => ({
    ...origin,
    localStorage: origin.localStorage.filter((entry) => !isSignInEntry(entry)),
    indexedDB: databasesOf(origin).filter(({ name }) => !signInDatabase.test(name)),
  }));
  return { cookies: [], origins: kept.filter((each) => each.localStorage.length + each.indexedDB.length > 0) };
}

/** Puts `store` on top of what the guest has, and loads their page again. */
export async function addStorage(guest: CheckGuest, store: BrowserStore): Promise<void> {
  await putAway(guest);
  const context = guest.watch.page.context();
  const own = await context.storageState({ indexedDB: true });
  const added = store.origins.map((given) => {
    const old = own.origins.find(({ origin }) => origin === given.origin);
    const databases = [...databasesOf(old), ...databasesOf(given)];
    const indexedDB = [...new Map(databases.map((each) => [each.name, each])).values()];
    return { ...given, localStorage: [...(old?.localStorage ?? []), ...given.localStorage], indexedDB };
  });
  const others = own.origins.filter(({ origin }) => !added.some((each) => each.origin === origin));
  await context.setStorageState({ cookies: own.cookies, origins: [...others, ...added] });
  await comeBack(guest);
}

/** Playwright gives these, and its types leave them out. */
function databasesOf(origin: object | undefined): { name: string }[] {
  return Reflect.get(origin ?? {}, "indexedDB") ?? [];
}
