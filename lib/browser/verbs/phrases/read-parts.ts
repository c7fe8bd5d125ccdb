import { refused, type Understood, understood } from "./grammar";
import { quotedStarts } from "./quotes";
import { readTarget } from "./read-target";
import type { StepTarget } from "./target";

export type WithTarget = { target: StepTarget };
export type WithTextAndTarget = { text: string; target: StepTarget };

export const unnamed = refused("Name one thing, with a quote mark on each side of its name.");

export function readOneTarget(words: string): Understood<WithTarget> {
  const target = readTarget(words);
  return target ? understood({ target }) : unnamed;
}

/** The two halves of “"soup" into "Search"”, where `joint` is “into”. Null when one is missing. */
export function splitAtJoint(rest: string, joint: string): { text: string; where: string } | null {
  const afterQuotes = new RegExp(`^(?:${joint}|in\\s+to|in)\\s+(.+)$`, "i");
  const quoted = quotedStarts(rest).find((start) => afterQuotes.test(start.rest));
  const [, bareText, bareWhere] = new RegExp(`^([^"“”]+) ${joint} (.+)$`, "i").exec(rest.replace(/\s+/g, " ")) ?? [];
  const text = quoted?.inside ?? bareText;
  const where = quoted ? afterQuotes.exec(quoted.rest)?.[1] : bareWhere;
  return text === undefined || !where ? null : { text, where };
}
