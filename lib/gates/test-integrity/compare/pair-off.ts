import { groupBy } from "../../../analysis/group-by";
import type { CodeTokens } from "../read/types";

/** Items of an old and a new version. Pairing takes them out of `old` and `now`. */
export type Pairing<Item> = { old: Item[]; now: Item[] };

/** Pairs those with the same key, in order. A null key pairs with nothing. */
export function pairByKey<Item>(left: Pairing<Item>, key: (item: Item) => string | null): [Item, Item][] {
  if (left.old.length === 0 || left.now.length === 0) return [];
  const waiting: Map<string | null, Item[]> = groupBy(left.now, key);
  waiting.delete(null);
  return take(
    left,
    left.old.flatMap((item): [Item, Item][] => {
      const partner = waiting.get(key(item))?.shift();
      return partner ? [[item, partner]] : [];
    }),
  );
}

/** Beyond this many comparisons, what is left stays unpaired, and is reported as lost. */
const mostComparisons = 250_000;

/** Pairs the most alike first. A score of 0 is no pair. */
export function pairByScore<Item>(left: Pairing<Item>, score: (old: Item, now: Item) => number): [Item, Item][] {
  if (left.old.length * left.now.length > mostComparisons) return [];
  const scored = left.old.flatMap((old) => left.now.map((now) => ({ old, now, points: score(old, now) })));
  const used = new Set<Item>();
  const pairs: [Item, Item][] = [];
  for (const { old, now } of scored.filter(({ points }) => points > 0).sort((a, b) => b.points - a.points)) {
    if (used.has(old) || used.has(now)) continue;
    used.add(old).add(now);
    pairs.push([old, now]);
  }
  return take(left, pairs);
}

function take<Item>(left: Pairing<Item>, pairs: [Item, Item][]): [Item, Item][] {
  const used = new Set(pairs.flat());
  left.old = left.old.filter((item) => !used.has(item));
  left.now = left.now.filter((item) => !used.has(item));
  return pairs;
}

const vocabularies = new WeakMap<CodeTokens, Set<string>>();

/** From 0 to 1: how many words and values two pieces of code share. */
export function likeness(one: CodeTokens, other: CodeTokens): number {
  const [a, b] = [vocabularyOf(one), vocabularyOf(other)];
  return a.size + b.size === 0 ? 1 : (2 * [...a].filter((token) => b.has(token)).length) / (a.size + b.size);
}

function vocabularyOf(tokens: CodeTokens): Set<string> {
  const known =
    vocabularies.get(tokens) ??
    new Set(tokens.filter((token) => /\w/.test(token)).map((token) => token.replace(/^[§.]/, "")));
  vocabularies.set(tokens, known);
  return known;
}

/** Whether `whole` has each of `part`, as many times. */
export function includesAll(whole: CodeTokens, part: CodeTokens): boolean {
  const left = new Map<string, number>();
  for (const token of whole) left.set(token, (left.get(token) ?? 0) + 1);
  return part.every((token) => {
    left.set(token, (left.get(token) ?? 0) - 1);
    return (left.get(token) ?? 0) >= 0;
  });
}
