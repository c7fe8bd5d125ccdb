export type ThingKind = "button" | "link" | "box" | "heading" | "picture";

/** “in the basket”, or with `row`, “in the row for Milk”. */
export type PagePlace = { name: string; row: boolean };

/** One way to read what a step points at. `places` runs from the inside out, and `nth` counts from 1 (-1 is the last). */
export type TargetReading = { name: string; kind: ThingKind | null; nth: number | null; places: PagePlace[] };

/**
 * Without quotes, only the page can tell “Made in the UK” from “Milk in the basket”. So a target keeps every reading,
 * the most literal first. `words` is its tidy form.
 */
export type StepTarget = { words: string; readings: [TargetReading, ...TargetReading[]] };
