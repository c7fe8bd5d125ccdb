import { typedWords } from "../../../browser/compare/sights";
import type { Marking, ShownThing, Trail } from "../../../browser/compare/types";
import type { Screen } from "../../../domain/picture";
import { quoted } from "../../../wording/count";
import type { GoalWish } from "../asked/read-wish";

/** The gravest first. */
export const differenceKinds = [
  "dead-page",
  "dead-control",
  "dead-link",
  "gone",
  "looks-different",
  "reworded",
  "perhaps-asked",
] as const;
export type DifferenceKind = (typeof differenceKinds)[number];

export function sendsBack(kind: DifferenceKind): boolean {
  return kind.startsWith("dead-");
}

/** Something that is not as it was. */
export type Unlikeness = {
  kind: DifferenceKind;
  /** The same whenever and wherever this is seen. */
  what: string;
  /** For the end of a sentence that has named the page. */
  says: string;
  detail?: string;
  before: Marking | null;
  after: Marking | null;
};

/** `trail` leads to it. `otherWays` may show it too, or are needed to judge it. */
export type PageDifference = Unlikeness & { trail: Trail; otherWays?: Trail[]; screen?: Screen };

/** What is known of the change as a whole. */
export type Comparing = {
  wish: GoalWish;
  steady: (text: string) => string;
  /** The names of picture files whose content was changed. */
  redrawn: string[];
  /** Words that some page shows now and did not before. */
  newWords: Set<string>;
  /** Those of the old version. */
  links: Set<string>;
  controls: Set<string>;
};

export function mark(...sights: (ShownThing | undefined)[]): Marking | null {
  const selectors = sights.flatMap((sight) => sight?.selector ?? []);
  return selectors.length > 0 ? { selectors } : null;
}

/** The file's name, less the marks that tools put on it to tell versions apart. */
export function fileNameOf(address: string): string {
  const inner = new URLSearchParams(/\?.*/.exec(address)?.[0]).get("url") ?? address;
  return inner
    .replace(/[?#].*/s, "")
    .replace(/.*\//, "")
    .replace(/[.-](?=[a-z]*[A-Z\d])\w{8,20}(?=\.\w+$)/, "");
}

/** Such as `the button “Book”`. */
export function called({ kind, text, target }: Pick<ShownThing, "kind" | "text" | "target">): string {
  if (kind === "words" && text === typedWords) return "the words that we typed to try it";
  const name = text || (kind === "picture" && !target.startsWith("data:") ? fileNameOf(target) : "");
  return name ? `the ${kind} ${quoted(name, 60)}` : `a ${kind} with no name`;
}

export function isOrAre({ kind }: Pick<ShownThing, "kind">): string {
  return kind === "words" ? "are" : "is";
}
