import { foldText } from "./fold-text";
import { edgeAfter, edgeBefore, isLetter } from "./word-edges";

export type WordMatch = { from: number; to: number };

/** Finds `name` as whole words, whatever the letter case, quotes and spacing: “$5” is in “$5.00” but not “$50” or “$5.50”. */
export function wordFinder(name: string): (text: string) => WordMatch[] {
  const words = foldText(name)
    .text.replaceAll("\u200D", "")
    .replace(/(?<=\S)[.。\s]+$/, "")
    .replace(/\s+/g, " ")
    .trim();
  if (words === "") return () => [];
  const body = [...words].map((character, at, all) => patternFor(character, all[at - 1], all[at + 1])).join("");
  const pattern = new RegExp(edgeBefore(words) + body + edgeAfter(words), "giu");
  return (original) => {
    const { text, origins } = foldText(original);
    return [...text.matchAll(pattern)].map(({ 0: { length }, index }) => ({
      from: origins?.starts[index] ?? index,
      to: origins?.ends[index + length - 1] ?? index + length,
    }));
  };
}

/** The best first. Signs, such as an arrow or the star of a needed box, do not count. */
export const fits = ["exact", "start", "within"] as const;
export type Fit = (typeof fits)[number];

export function nameMatcher(name: string): (text: string) => Fit | null {
  const find = wordFinder(name);
  return (text) => {
    const [found] = find(text);
    if (!found) return null;
    const [before, after] = [text.slice(0, found.from), text.slice(found.to)];
    if (!/[\p{L}\p{N}]/u.test(before + after)) return "exact";
    return /^\P{L}*((my|your|the|view)\s+)*$/iu.test(before) ? "start" : "within";
  };
}

/** Those whose names fit best. */
export function bestNamed<Item>(items: Item[], name: string, namesOf: (item: Item) => string[]): Item[] {
  const match = nameMatcher(name);
  const found = items.map((item) => namesOf(item).map(match));
  const best = fits.find((fit) => found.some((each) => each.includes(fit)));
  return best ? items.filter((_, index) => found[index]?.includes(best)) : [];
}

function patternFor(character: string, previous = "", next = ""): string {
  if (/\s/.test(character)) return /\d/.test(previous) && /\d/.test(next) ? "\\s+" : "\\s*";
  const one = `\\u{${character.codePointAt(0)?.toString(16)}}`;
  if (next === "" || next === " ") return one;
  if (isLetter(character) && isLetter(next) && /\d/.test(character) === /\d/.test(next)) return one;
  // An emoji that is named with no skin tone stands for any.
  return /\p{Extended_Pictographic}|\p{Emoji_Modifier}/u.test(character)
    ? `${one}\\p{Emoji_Modifier}?\\u200D?\\s*`
    : `${one}\\s*`;
}
