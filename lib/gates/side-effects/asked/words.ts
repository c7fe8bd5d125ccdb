const filler =
  /^(a|an|the|of|to|in|on|at|for|and|or|is|are|be|it|its|this|that|with|as|by|we|our|you|your|i|my|me|from|page|home|site|app|section|part|show|shown|see|there|not|no|any|all|longer|more|should|please)$/;

/** Letter case and punctuation make no difference. A number keeps its decimals, and money its sign. */
export function tokensOf(text: string): string[] {
  const folded = text.normalize("NFKC").toLowerCase().replace(/['’]/g, "");
  return folded.match(/\d+(?:[.,:]\d+)*|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}]+|[\p{Sc}%]/gu) ?? [];
}

/** The words that tell what a text is about. */
export function keywordsOf(text: string): string[] {
  const stemOf = (word: string): string => (word.length > 3 ? word.replace(/s$/, "") : word);
  return tokensOf(text)
    .filter((word) => !filler.test(word))
    .map(stemOf);
}

/** Whether `whole` has the words of `part`, one after another. */
export function holdsWords(whole: string, part: string): boolean {
  const wanted = tokensOf(part).join(" ");
  return wanted === ""
    ? part.trim() !== "" && whole.includes(part.trim())
    : ` ${tokensOf(whole).join(" ")} `.includes(` ${wanted} `);
}

/** From 0 to 1: how many of the words are among `others`. */
export function shareAmong(words: string[], others: ReadonlySet<string>): number {
  return words.filter((word) => others.has(word)).length / Math.max(1, words.length);
}

const month = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?";
const moving = new RegExp(
  [
    String.raw`\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b`,
    String.raw`\b(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{8,}\b|\d{9,}`,
    String.raw`\b\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}(?:T[\d:.]+Z?)?`,
    String.raw`\b\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)?`,
    String.raw`\b\d{1,2}(?:st|nd|rd|th)? ${month}(?: \d{4})?|\b${month} \d{1,2}(?:st|nd|rd|th)?\b(?:,? \d{4})?`,
    String.raw`\b\d+ ?(?:s|m|h|seconds?|minutes?|hours?|days?) ago\b`,
  ].join("|"),
  "gi",
);

/** Blots out dates, times and made-up ids, but for those that are spelled out in the files that were changed. */
export function steadier(written: string): (text: string) => string {
  const known = new Map<string, string>();
  const steady = (found: string): string => {
    if (!known.has(found)) known.set(found, written.includes(found) ? found : "#");
    return known.get(found) ?? found;
  };
  return (text) => text.replace(moving, steady);
}
