import { handleKey, shapeOf } from "../../../browser/compare/sights";
import type { Handle, Reaction, ShownThing, Trail, WalkedTrail } from "../../../browser/compare/types";
import { didSomething } from "../../../browser/compare/use-control";
import { isNamed } from "../asked/read-wish";
import { holdsWords, keywordsOf, shareAmong } from "../asked/words";
import { type Backdrop, hasFailed, howChanged, whyDead } from "./compare-reactions";
import { compareSights } from "./compare-sights";
import { type Comparing, called, mark, type PageDifference, sendsBack, type Unlikeness } from "./difference";
import { matchSights, sightKey } from "./match-sights";

type Step = { handle: Handle; control: ShownThing; is: Reaction; backdrop: Backdrop; comparing: Comparing };

/**
 * The same controls, used in both versions. Once one has gone another way, the later ones meet another page. So with
 * `isStrict`, nothing is held against them, unless that one only brought them up.
 */
export function compareTrails(
  before: WalkedTrail | undefined,
  after: WalkedTrail,
  backdrop: Backdrop,
  comparing: Comparing,
  isStrict: boolean,
): PageDifference[] {
  const { seenBy, page, handles, screen } = after;
  const parted: number[] = [];
  return after.reactions.flatMap((is, index) => {
    const [handle, was, { control }] = [handles[index] as Handle, before?.reactions[index], is];
    const chain = chainTo(handles, index);
    const isFair = parted.every((earlier) => chain.includes(earlier));
    const keysOf = (reaction?: Reaction): string =>
      [reaction?.added, reaction?.removed]
        .map((sights) => sights?.map((sight) => sightKey(sight, comparing.steady)))
        .join("|");
    if (keysOf(was) !== keysOf(is)) parted.push(index);
    if (!control || (isStrict && !isFair)) return [];

    const step = { handle, control, is, backdrop, comparing };
    const found = comparing.controls.has(handleKey(handle))
      ? was?.control && !was.control.isDisabled
        ? weighOld(was, step)
        : []
      : weighNew(step);
    const alone = chain.map((at, depth) => ({ ...(handles[at] as Handle), opener: depth > 0 ? depth - 1 : undefined }));
    const ways: Trail[] = [
      { seenBy, page, screen, handles: alone },
      { seenBy, page, screen, handles: handles.slice(0, index + 1) },
    ];
    const [trail, ...otherWays] =
      chain.length === index + 1 || !isFair ? ways.slice(0, 1) : isStrict ? ways.slice(1) : ways;
    return found.map((each) => ({
      ...each,
      screen,
      trail: trail as Trail,
      otherWays: sendsBack(each.kind) ? otherWays : [],
    }));
  });
}

function chainTo(handles: Handle[], index: number): number[] {
  const opener = handles[index]?.opener;
  return [...(opener === undefined ? [] : chainTo(handles, opener)), index];
}

/** A plain box that takes clicks is a button to the owner. */
function nameOf(control: ShownThing): string {
  return called(control.kind === "words" ? { ...control, kind: "button" } : control);
}

/** A criterion uses it, and passes. */
function isProven({ text }: ShownThing, { wish }: Comparing): boolean {
  return text !== "" && wish.used.some((name) => holdsWords(text, name));
}

function weighOld(was: Reaction, { handle, control, is, backdrop, comparing }: Step): Unlikeness[] {
  const { wish } = comparing;
  const about = {
    what: `use of ${handle.text || handle.selector}`,
    before: mark(was.control ?? undefined),
    after: mark(control),
    detail: [control.selector, ...is.errors, ...is.signals].join("\n"),
  };
  const isSpokenOf =
    isProven(control, comparing) ||
    isNamed(control.text, wish) ||
    isNamed(handle.beside, wish) ||
    shareAmong(keywordsOf(control.text), wish.keywords) > 0.5;
  const death = whyDead(was, is, backdrop, comparing);
  if (death && (!handle.isBlank || hasFailed(is))) {
    const grew = (isOne: (sight: ShownThing) => boolean): number =>
      backdrop.after.filter(isOne).length - backdrop.before.filter(isOne).length;
    // A new field may want what we did not think to put in it.
    const mayRefuse =
      wish.is.restricting &&
      (isSpokenOf ||
        shareAmong(keywordsOf(control.text), wish.keywords) > 0 ||
        control.isDisabled ||
        grew(({ kind }) => kind === "field") > 0);
    const isUnderNewThing = is.isCovered && grew(() => true) > (wish.is.overlay ? 0 : 1);
    const mayBeAsked =
      (!hasFailed(is) && (mayRefuse || isUnderNewThing)) || (is.errors.length === 0 && isProven(control, comparing));
    return [{ ...about, kind: mayBeAsked ? "perhaps-asked" : "dead-control", says: `${nameOf(control)} ${death}` }];
  }
  if (is.isCovered || control.isDisabled) return [];
  const kind = isSpokenOf ? "perhaps-asked" : "reworded";
  const change = howChanged(was, is, backdrop, comparing);
  const own = change
    ? [
        {
          ...about,
          kind,
          says: `${nameOf(control)} ${change}${handle.isBlank ? ", when its form is left empty" : ""}`,
        } as const,
      ]
    : [];

  const onlyReveals =
    control.kind !== "field" &&
    !control.isSubmit &&
    was.signals.every((signal) => /^(moves|goes|loads|starts)/.test(signal));
  const there = new Set(backdrop.after.map((sight) => sightKey(sight, comparing.steady)));
  const brought = (sights: ShownThing[]): ShownThing[] =>
    sights.filter((sight) => !there.has(sightKey(sight, comparing.steady)));
  const matching = matchSights(brought(was.added), brought(is.added), comparing);
  const shown = compareSights({ sights: was.added, boxes: was.boxes }, "", matching, comparing).map((each) => ({
    ...each,
    kind: each.kind === "perhaps-asked" || (onlyReveals && !isSpokenOf) ? each.kind : kind,
    says: `once ${nameOf(control)} is used, ${each.says}`,
  }));
  return [...own, ...shown];
}

function weighNew({ handle, control, is, backdrop, comparing }: Step): Unlikeness[] {
  const { selector, text, target, kind } = control;
  const isRenamed = backdrop.before.some(
    (old) => old.isControl && old.selector === selector && !backdrop.after.some((now) => now.text === old.text),
  );
  if (isRenamed || handle.isBlank || control.isDisabled) return [];
  const about = {
    what: `use of ${text || selector}`,
    before: mark(backdrop.before.find((old) => old.kind === kind && old.text === text)),
    after: mark(control),
    detail: [selector, ...is.errors].join("\n"),
  };
  const hasOldTwin = backdrop.before.some(
    (old) => old.isControl && old.target === target && shapeOf(old) === shapeOf(control),
  );
  if (is.errors.length > 0)
    return [
      { ...about, kind: hasOldTwin ? "perhaps-asked" : "dead-control", says: `${nameOf(control)} runs into an error` },
    ];

  const isIdle = !didSomething(is) || (control.isSubmit && is.signals.join() === "loads" && is.added.length === 0);
  if (!isIdle || control.isActive) return [];
  if (kind === "link" && control.isBroken && !(target === "#" && /\b(top|home)\b/i.test(text)))
    return [
      {
        ...about,
        kind: hasOldTwin && target === "#" ? "perhaps-asked" : "dead-link",
        says: `${called(control)} leads nowhere`,
      },
    ];
  return kind === "button" && !hasOldTwin && !isProven(control, comparing)
    ? [{ ...about, kind: "perhaps-asked", says: `${called(control)} is new, and did nothing when we tried it` }]
    : [];
}
