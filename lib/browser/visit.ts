import type { Page } from "playwright-core";
import type { CheckSetUp } from "../domain/goals/check-set-up";
import type { Screen } from "../domain/picture";
import type { Result } from "../domain/problem";
import type { AppSettings } from "../domain/projects/app-settings";
import type { SavedGuests } from "./steps/session/saved-guests";

export type StoreTrace = { wasWritten: boolean; holdsText: boolean };

/** One visitor's time with the running app. */
export type Visit = {
  /** Where the checking browser finds the app. It is the same for every run. */
  origin: string;
  /** A blank page at that size, with no cookies or storage. It is closed when the visit ends. */
  newPage: (screen: Screen) => Promise<Page>;
  /** Hosts that the app or its pages asked for during this visit, and were refused. */
  refusedHosts: () => string[];
  /** The telling lines that the app's server has printed during this visit. Absent where we do not run it. */
  serverLog?: () => string;
  /** Notes what the app's server has stored. What it gives says what was stored since, and whether these texts were. */
  watchStores?: (texts: string[]) => Promise<() => Promise<Record<"files" | "database", StoreTrace>>>;
  /** Absent where we do not run the app. */
  app?: AppControls;
};

/** What steps can do to the app itself. All of it is undone for the next visit. */
export type AppControls = {
  /** Keeps what it has stored. */
  restart: () => Promise<Result>;
  /** Puts its clock this far ahead of the real one. */
  setClock: (offsetMs: number) => Promise<Result>;
  /** Why what was seen since the clock was set may rest on the real date. */
  doubtClock: () => Promise<string | null>;
  /** A set-up's accounts and SQL. `lacksShape`: the app has no such table or column. */
  addRows: (setUp: CheckSetUp) => Promise<Result & { lacksShape?: boolean }>;
  /** False when it may hold something in its memory that it did not hold as it started. */
  isAllStored: () => boolean;
  /** Saves its data for later visits, with the browsers' own, if it is all stored. */
  save: (key: string, guests: SavedGuests) => Promise<Result>;
  /** Null when nothing is saved under that key. */
  saved: (key: string) => { guests: SavedGuests; restore: () => Promise<Result> } | null;
  /** The kinds of service whose stand-ins were used in this visit. */
  usedStandIns: () => string[];
};

export type NamedAccount = NonNullable<AppSettings["account"]> & { name: string };

/** `account` is who the step "Sign in" is. `accounts` are all the sample ones that the app's data holds in this visit. */
export type Visiting = { account: AppSettings["account"]; accounts?: NamedAccount[]; signal?: AbortSignal };
