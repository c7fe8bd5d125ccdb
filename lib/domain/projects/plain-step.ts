import type { Screen } from "../picture";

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

export type StepAction =
  | { verb: "open"; path: string }
  | { verb: "open-link"; target: StepTarget }
  | { verb: "click" | "tick" | "untick" | "see" | "do-not-see"; target: StepTarget }
  | { verb: "type" | "choose"; text: string; target: StepTarget }
  /** `key` is spelt as Playwright spells it. */
  | { verb: "press"; key: string }
  | { verb: "sign-in" }
  /** “On a phone”, as a line of its own. */
  | { verb: "use-screen" };

export type PlainStep = StepAction & { screen: Screen | null };

/** What is wrong with a step, which counts from 1. `suggestion` is a whole line to put in its place. */
export type StepFault = { step: number; sentence: string; suggestion: string | null };

/** Words that stand for the values of the project's test account. */
export const accountWords = { username: "the test user name", password: "the test password" } as const;

export function isCheck({ verb }: StepAction): boolean {
  return verb === "see" || verb === "do-not-see";
}
