import type { Page } from "playwright-core";
import { open } from "../act";
import { askPage } from "../ask-page";
import { done, type StepOutcome } from "../outcome";
import type { PageElement } from "../survey";
import { arrive } from "../take-step";
import type { PageWatch } from "../watch";
import { readSignInForm } from "./read-sign-in-form";
import { useControl } from "./sign-in-form";
import { isSignInEntry, signInDatabase } from "./sign-in-storage";

const signOutWords = /^\W*(sign|log) ?-?(out|off)\b/i;

/**
 * By the app's own button where the page shows one, and otherwise by dropping what the browser holds of a sign-in.
 * The rest of its storage stays, since the next person on a shared computer would find it too. So does a guest's basket.
 */
export async function signOut(watch: PageWatch, mayBeSignedIn: boolean): Promise<StepOutcome> {
  const isKnownIn = (await pressSignOut(watch)) || mayBeSignedIn;
  return !isKnownIn || (await offersSignIn(watch)) ? done() : dropSignIn(watch);
}

export async function dropSignIn(watch: PageWatch): Promise<StepOutcome> {
  await forgetSignIn(watch.page);
  const home = await arrive(watch, await open(watch, "/"));
  if (home.ok) await pressSignOut(watch);
  // A home page may turn a stranger away, and the form is then looked for elsewhere.
  return home.ok || home.outcome === "red" ? done() : home;
}

async function pressSignOut(watch: PageWatch): Promise<boolean> {
  const survey = await askPage(watch.page, "survey");
  const isIt = ({ use, hidden, names }: PageElement): boolean =>
    use === "click" && !hidden && names.some((name) => signOutWords.test(name));
  const button = survey.parts.find(isIt);
  return button !== undefined && (await arrive(watch, await useControl(watch, { survey }, button))).ok;
}

/** A password box alone may be for changing it. */
async function offersSignIn({ page }: PageWatch): Promise<boolean> {
  return readSignInForm(await askPage(page, "survey")).way !== undefined;
}

async function forgetSignIn(page: Page): Promise<void> {
  await page.context().clearCookies();
  const entries = await page.evaluate(() => [localStorage, sessionStorage].flatMap(Object.entries)).catch(() => []);
  const keys = entries.filter(([name, value]) => isSignInEntry({ name, value })).map(([name]) => name);
  const forget = async ([names, database]: readonly [string[], RegExp]): Promise<void> => {
    for (const storage of [localStorage, sessionStorage]) for (const name of names) storage.removeItem(name);
    for (const { name = "" } of await indexedDB.databases()) if (database.test(name)) indexedDB.deleteDatabase(name);
  };
  // The browser's own error page has no storage.
  await page.evaluate(forget, [keys, signInDatabase] as const).catch(() => {});
  await page.goto("about:blank");
}
