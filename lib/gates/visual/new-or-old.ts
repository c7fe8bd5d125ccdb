import type { LocatedFlaw } from "../../browser/measure/types";
import { pageKey } from "../../browser/pages/addresses";

/** `inherited`: a new thing, which has its flaw from a style that already showed it elsewhere. */
export type Age = "new" | "inherited" | "old";

export function ageOf(flaw: LocatedFlaw, before: LocatedFlaw[]): Age {
  const alike = before.filter(({ kind, screen }) => kind === flaw.kind && screen === flaw.screen);
  const here = alike.filter(({ page }) => pageKey(page) === pageKey(flaw.page));
  if (flaw.kind === "broken-page") return here.some(({ cause }) => cause === flaw.cause) ? "old" : "new";
  if (flaw.kind === "overflow" || flaw.kind === "cut-off") {
    if (here.some(({ measured = 0 }) => (flaw.measured ?? 0) <= measured + 2)) return "old";
  } else if (here.some((old) => isSameThing(old, flaw) && isNoWorse(old, flaw))) return "old";

  const sameCause = alike.filter(({ cause }) => cause === flaw.cause);
  if (sameCause.some((old) => isSameThing(old, flaw))) return "old";
  const isStyledAlike = ({ thing }: LocatedFlaw): boolean =>
    thing?.marks.some((mark) => flaw.thing?.marks.includes(mark)) ?? false;
  return sameCause.some(isStyledAlike) ? "inherited" : "new";
}

function isSameThing({ thing: old }: LocatedFlaw, { thing: now }: LocatedFlaw): boolean {
  if (!old || !now) return old === now;
  return old.name === now.name && old.noun === now.noun && (old.name !== "" || old.selector === now.selector);
}

/** A shade more or less, as from a new background, does not make an old flaw the change's own. */
function isNoWorse(old: LocatedFlaw, now: LocatedFlaw): boolean {
  return now.needed !== undefined && (now.measured ?? 0) >= (old.measured ?? 0) * 0.9;
}
