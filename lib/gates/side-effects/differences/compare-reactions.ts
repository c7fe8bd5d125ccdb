import { lessThose } from "../../../browser/compare/sights";
import type { Reaction, ShownThing } from "../../../browser/compare/types";
import { didSomething } from "../../../browser/compare/use-control";
import { quoted } from "../../../wording/count";
import { isToGo } from "../asked/removal";
import { weighRewording } from "../asked/rewording";
import { type Comparing, called } from "./difference";
import { sightKey } from "./match-sights";

/** What the page showed as it loaded, in each version. */
export type Backdrop = { before: ShownThing[]; after: ShownThing[] };

export function hasFailed({ signals, errors }: Reaction): boolean {
  return errors.length > 0 || signals.some((signal) => signal.startsWith("fails"));
}

/** Why a control that worked is of no use now, as the end of a sentence about it. */
export function whyDead(was: Reaction, is: Reaction, backdrop: Backdrop, { steady }: Comparing): string | null {
  if (hasFailed(was)) return null;
  if (hasFailed(is)) return "now runs into an error";
  if (!didSomething(was)) return null;
  if (is.control?.isDisabled) return "is switched off now";
  if (is.isCovered && !was.isCovered) return "cannot be reached now, since something lies over it";
  const keyOf = (sight: ShownThing): string => sightKey(sight, steady);
  const isAmong = (all: ShownThing[]) => (sight: ShownThing) => all.some((each) => keyOf(each) === keyOf(sight));
  const [wasThere, isThere] = [isAmong(backdrop.before), isAmong(backdrop.after)];
  // A form with no code behind it loads its own page again.
  const onlyReloads =
    is.signals.includes("loads") &&
    !was.signals.includes("loads") &&
    !is.signals.some((signal) => /^(sends|goes)/.test(signal)) &&
    is.added.every(isThere) &&
    !is.removed.some((sight) => sight.kind !== "field" && isThere(sight));
  if (didSomething(is) && !onlyReloads) return null;
  // The page may now open as this control would have left it.
  const [brought, taken] = [was.added.filter((sight) => !wasThere(sight)), was.removed.filter(wasThere)];
  const isSoAlready = brought.length > 0 ? brought.every(isThere) : taken.length > 0 && !taken.some(isThere);
  return isSoAlready || (is.control?.isActive && !was.control?.isActive) ? null : "no longer does anything";
}

const lostSignals: Record<string, string> = {
  sends: "no longer sends anything",
  stores: "no longer saves anything",
  keeps: "no longer keeps what was typed once the page is loaded again",
  refuses: "now accepts what it used to refuse",
  copies: "no longer copies anything",
  downloads: "no longer gives a file",
  prints: "no longer prints",
};

/** What else a control does now, apart from what it brings up. */
export function howChanged(
  was: Reaction,
  is: Reaction,
  backdrop: Backdrop,
  { wish, steady }: Comparing,
): string | null {
  const [old, now] = [was.signals.map(steady), is.signals.map(steady)];
  const after = (signals: string[], opening: RegExp): string | undefined =>
    signals.find((signal) => opening.test(signal))?.replace(opening, "");
  const [went, goes] = [after(old, /^(goes|opens) /), after(now, /^(goes|opens) /)];
  if (went && went !== goes)
    return goes ? `now leads to ${quoted(goes, 60)}` : `no longer leads to ${quoted(went, 60)}`;
  if (now.includes("refuses") && !old.includes("refuses") && (old.includes("sends") || was.added.length > 0))
    return "now refuses what it used to accept";

  const isMadeUpFor = (signal: string): boolean =>
    (signal === "stores" && now.includes("sends")) ||
    (signal === "refuses" && !now.includes("sends") && !now.includes("stores") && is.added.length > 0);
  const lost = old.find((signal) => signal in lostSignals && !now.includes(signal) && !isMadeUpFor(signal));
  if (lost) return lostSignals[lost] ?? null;
  const [said, says] = [after(old, /^says /), after(now, /^says /)];
  if (said && says && weighRewording(said, says, wish))
    return `now says ${quoted(says, 60)}, and not ${quoted(said, 60)}`;
  if (said && !says && is.added.length <= was.added.length) return `no longer says ${quoted(said, 60)}`;

  const keyOf = (sight: ShownThing): string => sightKey(sight, steady);
  const inBoth = (sight: ShownThing): boolean =>
    !went &&
    sight.text !== "" &&
    sight.kind !== "field" &&
    sight.kind !== "picture" &&
    !isToGo(sight.text, wish) &&
    [backdrop.before, backdrop.after].every((all) => all.some((each) => keyOf(each) === keyOf(sight)));
  const stays = lessThose(was.removed, is.removed, keyOf).find(inBoth);
  if (stays) return `no longer takes away ${called(stays)}`;
  const goesToo = lessThose(is.removed, was.removed, keyOf).find(
    (sight) => inBoth(sight) && is.added.length <= was.added.length,
  );
  if (goesToo) return `now takes away ${called(goesToo)}`;
  const twice = lessThose(is.added, was.added, keyOf).find(
    (sight) => sight.kind === "words" && was.added.some((each) => keyOf(each) === keyOf(sight)),
  );
  if (twice && is.added.length >= was.added.length * 1.5) return `now shows ${called(twice)} more times than before`;
  const shared = (these: string[], those: string[]): string => these.filter((text) => those.includes(text)).join();
  const isSortedAnew =
    was.order.length > 0 &&
    (is.order.length === 0
      ? is.added.length === 0
      : shared(was.order, is.order) !== shared(is.order, was.order) && was.order.length === is.order.length);
  return isSortedAnew ? "now puts things in another order" : null;
}
