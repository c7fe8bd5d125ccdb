import type { Hit, PromiseResult, Sights } from "../../domain/live/measurement";

/** `links` are those of a page that came whole. */
export type Visited = Hit & { links?: string[] };

/** All that measuring needs of a site and of the clock, so that a simulation can stand in for both. */
export type Probe = {
  /** The home page, and the health address if there is one. */
  entrances: string[];
  /** Null when the request says nothing about the site: we are offline, or are told to slow down. */
  visit: (path: string) => Promise<Visited | null>;
  readMetric: () => Promise<number | null>;
  /** Opens these pages in a real browser, the first ones first. Null with no browser. */
  look: (pages: string[]) => Promise<Sights | null>;
  runPromises: () => Promise<PromiseResult[]>;
  wait: (ms: number) => Promise<void>;
  now: () => number;
};
