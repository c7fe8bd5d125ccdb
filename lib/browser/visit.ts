import type { Page } from "playwright-core";
import type { Screen } from "../domain/picture";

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
};
