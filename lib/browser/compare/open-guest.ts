import { type Screen, screenSizes } from "../../domain/picture";
import type { World } from "../measure/isolated-world";
import { openTab, type Tab } from "../measure/open-tab";
import { notTheAppsRequest } from "../measure/traffic-flaws";
import { secretsOf, withoutSecret } from "../steps/secret";
import { signIn } from "../steps/sign-in/sign-in";
import type { NamedAccount, Visit, Visiting } from "../visit";
import { makeDescriber } from "./in-page/describe";
import { listenIn, seedChance } from "./in-page/listen-in";
import { readShowing } from "./in-page/read-showing";
import { settle } from "./in-page/settle";
import type { Reaction, SeenBy, Showing } from "./types";

/** A patient visitor gives pages longer to come to rest. Unless it `mayWrite`, only GET requests leave the page. */
export type Manner = { isPatient: boolean; mayWrite: boolean };

/** One visitor in one tab, signed in or not. */
export type Guest = Manner & {
  visit: Visit;
  tab: Tab;
  seenBy: SeenBy;
  /** Where signing in led. */
  start: string;
  /** Opens the page as on a first visit, as far as staying signed in allows. */
  open: <Value>(page: string, look: (world: World) => Promise<Value>, screen?: Screen) => Promise<Value>;
  read: (world: World) => Promise<Showing>;
  /** What has happened out of sight since this was last called. */
  takeNews: () => Pick<Reaction, "signals" | "errors">;
};

const mostAccounts = 3;

export function accountsOf({ account, accounts = [] }: Visiting): NamedAccount[] {
  const isListed = accounts.some(({ username }) => username === account?.username);
  return [...(account && !isListed ? [{ ...account, name: "the test account" }] : []), ...accounts].slice(
    0,
    mostAccounts,
  );
}

/** Null when the account does not get in. */
export async function openGuest(visit: Visit, account: NamedAccount | null, manner: Manner): Promise<Guest | null> {
  let isLoading = true;
  const quiet = (): number => (manner.isPatient ? 250 : isLoading ? 100 : 40);
  const tab = await openTab(visit, "desktop", (world) => world.run(settle, quiet()));
  const { page } = tab;
  if (account && !(await signIn(page, visit.origin, account)).ok) return null;
  await page.addInitScript(listenIn);
  await page.addInitScript(seedChance, 1);
  if (!manner.mayWrite)
    await page.route("**", (route) => (route.request().method() === "GET" ? route.fallback() : route.abort("aborted")));
  const session = await page.context().newCDPSession(page);
  const hide = (text: string): string => withoutSecret(text, secretsOf(page));

  let [signals, errors] = [[] as string[], [] as string[]];
  page.on("console", (message) => {
    const signal = /^wheelhouse-signal (.*)/s.exec(message.text())?.[1];
    if (signal && signals.length < 200) signals.push(signal.slice(0, 300));
  });
  page.on("pageerror", (error) => {
    if (!/Failed to fetch|NetworkError|ResizeObserver|NotAllowedError/.test(String(error)))
      errors.push(String(error).slice(0, 300));
  });
  page.on("download", () => signals.push("downloads"));
  page.on("filechooser", () => signals.push("moves"));
  page.on("request", (request) => {
    if (notTheAppsRequest.test(new URL(request.url()).pathname)) return;
    if (!/GET|HEAD|OPTIONS/.test(request.method())) signals.push("sends");
    else if (request.isNavigationRequest())
      signals.push(request.url().startsWith(visit.origin) ? "loads" : `opens ${request.url()}`);
  });
  page.on("response", (response) => {
    const [status, { pathname }] = [response.status(), new URL(response.url())];
    if (status < 400 || !/fetch|xhr|document/.test(response.request().resourceType())) return;
    if (notTheAppsRequest.test(pathname) || !response.url().startsWith(visit.origin)) return;
    signals.push(status >= 500 || status === 404 || status === 405 ? `fails ${status} ${pathname}` : "refuses");
  });

  return {
    ...manner,
    visit,
    tab,
    seenBy: account?.name ?? null,
    start: account ? new URL(page.url()).pathname : "/",
    async open(path, look, screen = "desktop") {
      isLoading = true;
      if (page.viewportSize()?.width !== screenSizes[screen].width) await page.setViewportSize(screenSizes[screen]);
      if (!account)
        await session.send("Storage.clearDataForOrigin", {
          origin: visit.origin,
          storageTypes: "cookies,local_storage,indexeddb",
        });
      return tab.show(path, look).finally(() => (isLoading = false));
    },
    async read(world) {
      // One string crosses far faster than thousands of objects.
      const text = await world.evaluate<string>(`JSON.stringify((${readShowing})(helpers,(${makeDescriber})()))`);
      return JSON.parse(
        text,
        account ? (key, value) => (/^(text|target|state|hidden)$/.test(key) ? hide(value) : value) : undefined,
      );
    },
    takeNews() {
      const news = { signals: [...new Set(signals)].map(hide), errors: [...new Set(errors)].map(hide) };
      [signals, errors] = [[], []];
      return news;
    },
  };
}
