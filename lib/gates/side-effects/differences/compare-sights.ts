import { addressKey } from "../../../browser/compare/crawl";
import type { Showing } from "../../../browser/compare/types";
import { quoted } from "../../../wording/count";
import { isNamed } from "../asked/read-wish";
import { isToGo } from "../asked/removal";
import { likeness, weighRewording } from "../asked/rewording";
import { holdsWords, keywordsOf, shareAmong } from "../asked/words";
import { type Comparing, called, fileNameOf, isOrAre, mark, type Unlikeness } from "./difference";
import { findLosses } from "./find-losses";
import { type Matching, type SightPair, sightKey } from "./match-sights";

type Found = Pick<Unlikeness, "kind" | "says"> | null;

/** What was lost or changed among the things on a page, beyond what was asked. What is only added raises nothing. */
export function compareSights(
  before: Pick<Showing, "sights" | "boxes">,
  hidden: string,
  matching: Matching,
  comparing: Comparing,
): Unlikeness[] {
  const { same, moved, replaced, gained } = matching;
  const each = (pairs: SightPair[], weigh: (pair: SightPair) => Found, aspect = ""): Unlikeness[] =>
    pairs.flatMap((pair) => {
      const found = weigh(pair);
      return found
        ? [
            {
              ...found,
              what: aspect + sightKey(pair[0], comparing.steady),
              before: mark(pair[0]),
              after: mark(pair[1]),
            },
          ]
        : [];
    });
  const kept = [...same, ...moved];
  // Words may now lie over a new picture, whose colours we do not know.
  const mayLieOnPicture = gained.some(({ kind }) => kind === "picture");
  return [
    ...findLosses(before, hidden, matching, comparing),
    ...each(replaced, (pair) => weighReplacement(pair, comparing)),
    ...each([...kept, ...replaced], (pair) => weighTarget(pair, comparing), "target of "),
    ...each(mayLieOnPicture ? [] : kept, (pair) => weighFading(pair, comparing)),
    ...each(comparing.wish.is.ordering || comparing.wish.is.looks ? [] : moved, weighMove, "place of "),
  ];
}

function weighReplacement([was, is]: SightPair, { wish, steady }: Comparing): Found {
  if (was.kind === "picture") {
    const isMeant = wish.is.pictures || holdsWords(wish.said, fileNameOf(is.target));
    return isMeant || is.isBroken
      ? null
      : {
          kind: wish.is.looks ? "perhaps-asked" : "reworded",
          says: `another picture stands in place of ${called(was)}`,
        };
  }
  const kind = weighRewording(steady(was.text), steady(is.text), wish);
  // "Log out now says Billing" would hide that something was lost. Two figures are one that changed.
  const isAnother = likeness(was.text, is.text) === 0 && ![was, is].every(({ text }) => /\d/.test(text));
  if (kind && isAnother && (was.kind === "words" || was.target !== is.target))
    return { kind, says: `${called(was)} ${isOrAre(was)} gone, and ${quoted(is.text, 60)} is in that place` };
  const [old, now] = aroundChange(was.text, is.text);
  return (
    kind && {
      kind,
      says: `${called({ ...was, text: old })} now ${was.kind === "words" ? "say" : "says"} ${quoted(now, 60)}`,
    }
  );
}

/** A long text is quoted from a little before the place where the two part. */
function aroundChange(was: string, is: string): [string, string] {
  const parting = [...was].findIndex((letter, index) => letter !== [...is.slice(0, index + 2)][index]);
  const from = parting > 40 ? was.lastIndexOf(" ", parting - 15) + 1 : 0;
  return from > 0 ? [`…${was.slice(from)}`, `…${is.slice(from)}`] : [was, is];
}

function weighTarget([was, is]: SightPair, { wish, steady, redrawn }: Comparing): Found {
  if (was.kind !== is.kind || is.isBroken) return null;
  if (was.kind === "picture") {
    const isRedrawn = redrawn.includes(fileNameOf(is.target)) && was.target === is.target;
    return isRedrawn && !wish.is.pictures
      ? { kind: "perhaps-asked", says: `${called(was)} is not the same as before` }
      : null;
  }
  if (was.kind === "link") {
    if (was.isBroken || addressKey(steady(was.target)) === addressKey(steady(is.target))) return null;
    const old = new Set(keywordsOf(was.target));
    const newWords = keywordsOf(is.target).filter((word) => !old.has(word) && !/^(html|http|www|com)$/.test(word));
    const digits = is.target.replace(/\D/g, "").slice(-7);
    if (
      shareAmong(newWords, wish.keywords) >= 0.5 ||
      (digits.length === 7 && wish.said.replace(/\D/g, "").includes(digits))
    )
      return null;
    const says = `${called(is)} now leads to ${quoted(is.target, 60)}, and not to ${quoted(was.target, 60)}`;
    return { kind: isNamed(was.text, wish) ? "perhaps-asked" : "reworded", says };
  }
  const now = steady(is.target).split(", ");
  const [lost] = steady(was.target)
    .split(", ")
    .filter((part) => part && part !== "text" && !now.includes(part) && !isToGo(part, wish));
  if (!lost || isNamed(was.text, wish) || (was.target.startsWith("select") && isNamed(lost, wish))) return null;
  if (was.kind === "button")
    return is.isSubmit
      ? {
          kind: "reworded",
          says: `${called(was)} no longer sends the hidden detail ${quoted(lost, 60)}, and so may fail`,
        }
      : null;
  if (lost === "required") return { kind: "reworded", says: `${called(was)} can now be left empty` };
  return {
    kind: "reworded",
    says: was.target.startsWith("select")
      ? `${called(was)} no longer offers ${quoted(lost, 60)}`
      : `${called(was)} takes other things than before`,
  };
}

function weighFading([was, is]: SightPair, { wish }: Comparing): Found {
  if (was.isUnreadable || !is.isUnreadable) return null;
  return {
    kind: wish.is.looks ? "perhaps-asked" : "gone",
    says: `${called(was)} ${isOrAre(was)} too faint or small to read now`,
  };
}

function weighMove([was]: SightPair): Found {
  return { kind: "perhaps-asked", says: `${called(was)} ${isOrAre(was)} in another place now` };
}
