import { cutsAt } from "./read-parts";
import { readTarget } from "./read-target";
import type { StepTarget } from "./target";

/** Without quotes, all that follows See is words to look for, as in “See Book before Friday”. */
export function startsWithName(rest: string): boolean {
  return /^(?:(?:the|an?)\s+(?:\p{L}+\s+){0,3})?["“„‟«「『＂'‘‚‛`]|^the\s+test\s+(?:user\s?name|e-?mail|password)\b/iu.test(
    rest,
  );
}

/** A named thing with a clause such as “twice”, which may stand before its place or after it. */
export function readWithClause(rest: string, clause: RegExp): { target: StepTarget; found: string[] } | null {
  if (!startsWithName(rest)) return null;
  const [read = null] = cutsAt(rest, clause).flatMap(({ before, found, after }) => {
    const target = readTarget(`${before} ${after}`);
    // “in the row for Buy once” is a row's name.
    const isOpenEnded = /\b(?:row for|next to|beside) [^"']*$/i.test(before) || target?.readings.length !== 1;
    return target && !isOpenEnded ? { target, found } : [];
  });
  return read;
}
