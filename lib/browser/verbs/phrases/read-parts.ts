import { namesAccount } from "./account-words";
import { refused, type Understood, understood } from "./grammar";
import { hasOpenQuote, quotedStarts, tidyName } from "./quotes";
import { readTarget } from "./read-target";
import type { StepTarget } from "./target";

export type WithTarget = { target: StepTarget };
export type WithTextAndTarget = { text: string; target: StepTarget };
export type WithTwoTargets = { target: StepTarget; other: StepTarget };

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

/** Each way to cut `text` at `joint` outside quotes, from the left. `found` is what the joint matched. */
export function cutsAt(text: string, joint: RegExp): { before: string; found: string[]; after: string }[] {
  const words = tidyName(text);
  return [...words.matchAll(new RegExp(`,? (?:${joint.source})(?: |$)`, "gi"))]
    .map((found) => ({
      before: words.slice(0, found.index),
      found: [...found],
      after: words.slice(found.index + found[0].length),
    }))
    .filter(({ before }) => !hasOpenQuote(before));
}

/** The two things of “"Milk" to "Done"”. Null when one is missing. */
export function readTwoTargets(rest: string, joint: RegExp): WithTwoTargets | null {
  const [both = null] = cutsAt(rest, joint).flatMap(({ before, after }) => {
    const [target, other] = [readTarget(before), readTarget(after)];
    return target && other ? { target, other } : [];
  });
  return both;
}

export function namesAccountTwice({ target, other }: WithTwoTargets): boolean {
  return namesAccount({ target }) || namesAccount({ target: other });
}
