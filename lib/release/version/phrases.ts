/**
 * Each pair of neighbouring words, and each word that stands alone. They read the same in the source, in a built script and in
 * a page that a server drew, since markup and quotes part them everywhere.
 */
export function phrasesIn(text: string): Set<string> {
  const phrases = new Set<string>();
  for (const run of text.split(/[<>"'`{}=;\\&\n]+/)) {
    const words = run.match(/[\p{L}\p{N}]+/gu) ?? [];
    const pairs = words.length === 1 ? words : words.slice(1).map((word, index) => `${words[index]} ${word}`);
    for (const phrase of pairs) if (phrase.length < 80 && /\p{L}{3}|[^\0-\u2e7f]{2}/u.test(phrase)) phrases.add(phrase);
  }
  return phrases;
}
