import { lessThose } from "../../../browser/compare/sights";
import { type GoalWish, isNamed } from "./read-wish";
import { isToGo } from "./removal";
import { holdsWords, keywordsOf, shareAmong, tokensOf } from "./words";

/** Words that only keep a place until there is something to show. */
export const placeholder =
  /coming soon|lorem ipsum|\bno\b.{0,30}\b(yet|found)\b|nothing (here|to|yet)|\bempty\b|^loading|to be (announced|confirmed)|under construction|^tb[acd]$/i;
export const negation = /^(not|no|never|dont|cannot|cant)$/;

/** From 0 to 1. */
export function likeness(one: string, other: string): number {
  const [these, those] = [tokensOf(one), tokensOf(other)];
  return (2 * (these.length - lessThose(these, those, String).length)) / Math.max(1, these.length + those.length);
}

export function isAskedFor(text: string, wish: GoalWish): boolean {
  return isNamed(text, wish) || shareAmong(keywordsOf(text), wish.keywords) >= 0.6;
}

/** What to make of words that stand in the place of others. Null when that was asked for, or only adds to them. */
export function weighRewording(was: string, is: string, wish: GoalWish): "reworded" | "perhaps-asked" | null {
  const [lost, gained] = [
    lessThose(tokensOf(was), tokensOf(is), String),
    lessThose(tokensOf(is), tokensOf(was), String),
  ];
  const unasked = gained.filter((word) => !wish.words.has(word));
  if (lost.length === 0) return unasked.some((word) => negation.test(word)) ? "reworded" : null;
  if (placeholder.test(was)) return null;

  const isAlike = likeness(was, is) >= 0.5;
  const isOnTopic = isNamed(was, wish) || keywordsOf(was).some((word) => wish.keywords.has(word));
  const hasNumber = (words: string[]): boolean => words.some((word) => /^\d/.test(word) && !wish.words.has(word));
  if (isAlike && hasNumber(lost) && hasNumber(unasked)) return isOnTopic ? "perhaps-asked" : "reworded";

  const showsPhrase = wish.phrases.some((phrase) => holdsWords(is, phrase) && !holdsWords(was, phrase));
  if (showsPhrase || (gained.length > 0 && unasked.length <= gained.length / 4)) {
    // Asked for beside the old words, and put over them.
    const isOverwritten = wish.is.adding && !wish.is.replacing && !wish.is.rewriting;
    const isCutShort = isAlike && lost.length > gained.length + 6 && !wish.is.rewriting;
    return (isOverwritten || isCutShort) && !isToGo(was, wish) ? "perhaps-asked" : null;
  }
  const isLossNamed = shareAmong(lost, wish.words) === 1 || isNamed(was, wish);
  if (isToGo(lost.join(" "), wish) || (isLossNamed && (wish.is.replacing || wish.is.rewriting))) return null;
  return isLossNamed || wish.is.rewriting ? "perhaps-asked" : "reworded";
}
