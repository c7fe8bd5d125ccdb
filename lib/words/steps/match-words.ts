export type Found = { from: number; to: number };

const unseen = "[\\u00AD\\u200B-\\u200D\\u2060\\uFE0F]*";
const alike = ["'‘’‚‛`´ʼ", '"“”„‟«»「」『』＂', "-‐‑‒–—−"];
/** These scripts put no spaces between words, so a word may start or end anywhere. */
const unspaced = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}";
const letter = `(?![${unspaced}])[\\p{L}\\p{N}\\p{M}]`;
const isLetter = (character = "") => new RegExp(letter, "u").test(character);

/** Finds `name` as whole words, whatever the letter case, quotes and spacing: “$5” is in “$5.00” but not “$50” or “$5.50”. */
export function wordFinder(name: string): (text: string) => Found[] {
  const characters = [
    ...name
      .normalize("NFC")
      .replace(new RegExp(unseen, "gu"), "")
      .replace(/(?<=\S)[.…\s]+$/, "")
      .replaceAll("…", "...")
      .trim(),
  ];
  if (characters.length === 0) return () => [];
  const body = characters
    .map((character, at) => patternFor(character, characters[at - 1], characters[at + 1]))
    .join("");
  const [first = "", last = ""] = [characters[0], characters.at(-1)];
  const before = [
    isLetter(first) ? `(?<!${letter}\\u00AD?)` : "",
    /\d/.test(first) ? "(?<!\\d[.,:])" : "",
    /[\d\p{Sc}]/u.test(first) ? "(?<!(?:^|\\s)[-−])" : "",
  ];
  const after = /\d/.test(last)
    ? `(?:[.,]00)?(?![.,:]\\d|${letter})`
    : isLetter(last)
      ? `(?!\\u00AD?${letter}|['’]t\\b)`
      : "";
  const pattern = new RegExp(
    before.join("") + body.replaceAll("\\u{2e}\\s*\\u{2e}\\s*\\u{2e}", "(?:\\.{3}|…)") + after,
    "giu",
  );
  return (text) =>
    [...text.matchAll(pattern)].map(({ 0: words, index }) => ({ from: index, to: index + words.length }));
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
  const family = alike.find((members) => members.includes(character));
  const forms = family
    ? [...family]
    : [...new Set([character, character.normalize("NFD"), character.normalize("NFKC")])];
  const written = forms.map((form) => [...form].map((each) => `\\u{${each.codePointAt(0)?.toString(16)}}`).join(""));
  const one = written.length > 1 ? `(?:${written.join("|")})` : written.join("");
  if (next === "" || /\s/.test(next)) return one;
  const isOneWord = isLetter(character) && isLetter(next) && /\d/.test(character) === /\d/.test(next);
  return one + (isOneWord ? unseen : "\\s*");
}
