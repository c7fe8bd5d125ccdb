import { nearest } from "../verbs/phrases/nearest";
import { hasOpenQuote } from "../verbs/phrases/quotes";
import { grammars } from "./read-action";

const rewordings = (["close", "fair", "loose"] as const).flatMap((fit) =>
  grammars.toReversed().flatMap((grammar) => grammar.rewordings[fit] ?? []),
);

const wordCount = (text: string): number => text.split(" ").length;
const spellings = grammars.flatMap((grammar) => grammar.spellings);
const singleWords = spellings.filter((spelling) => wordCount(spelling) === 1);

/**
 * What the first `length` words of a line may be a slip for. A tidy spelling may also have lost one space.
 * The longest come first: a slip in “Do not see” must never be mended into “See”.
 */
const starts = [...new Set(spellings.map(wordCount))]
  .toSorted((a, b) => b - a)
  .map((length) => ({
    length,
    choices: grammars.flatMap((grammar) =>
      grammar.spellings.filter(
        (each, at) => wordCount(each) === length || (at === 0 && wordCount(each) === length + 1),
      ),
    ),
  }));

/** What a line that was not understood may have meant, the likeliest first. Not all of them are steps. */
export function guessLines(line: string): string[] {
  const words = line.replace(/\s+/g, " ");
  const requoted = hasOpenQuote(words) ? [words.replace(/["“”]|(?<=\s)['‘]/g, "")] : [];
  return [
    ...requoted,
    ...grammars.flatMap(({ mendSlip }) => mendSlip?.(words) ?? []),
    ...reworded(words).flatMap((guess) => [guess, ...reworded(guess)]),
    ...respelt(words).flatMap((guess) => [guess, ...reworded(guess)]),
  ];
}

export function isReworded(line: string): boolean {
  return reworded(line).length > 0;
}

/** “Clik”, but not “Pick”, which may well be a word on the page. */
export function startsWithSlip(line: string): boolean {
  const word = /^\p{L}{4,}(?=\s)/u.exec(line)?.[0] ?? "";
  return nearest(word, singleWords, 1)?.charAt(0) === word.charAt(0).toUpperCase();
}

function reworded(words: string): string[] {
  return rewordings.filter(([form]) => form.test(words)).map(([form, ours]) => words.replace(form, ours));
}

function respelt(words: string): string[] {
  const parts = words.split(" ");
  return starts.flatMap(({ length, choices }) => {
    const start = parts.slice(0, length).join(" ");
    const verb = nearest(start, choices, start.length > 5 ? 2 : 1);
    return verb ? [[verb, ...parts.slice(length)].join(" ")] : [];
  });
}
