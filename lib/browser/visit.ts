import type { Page } from "playwright-core";
import type { Screen } from "../domain/picture";
import type { AppSettings } from "../domain/projects/app-settings";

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
};

export type NamedAccount = NonNullable<AppSettings["account"]> & { name: string };

/** `account` is who the step "Sign in" is. `accounts` are all the sample ones that the app's data holds in this visit. */
export type Visiting = { account: AppSettings["account"]; accounts?: NamedAccount[]; signal?: AbortSignal };
