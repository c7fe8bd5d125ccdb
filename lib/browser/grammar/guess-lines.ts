import { nearest } from "./nearest";
import { hasOpenQuote } from "./quotes";
import { keyNames } from "./read-key";

const verbs = ["Open", "Click", "Type", "Choose", "Tick", "Untick", "Press", "See"];

/** Other ways to say a step, and ours. */
const rewordings: [RegExp, string][] = [
  [/^(?:go|navigate|browse|head|return)(?: back)? to (.+)|^(?:visit|load|view) (.+)/i, "Open $1$2"],
  [/^(?:fill(?: in| out)?|set) (.+?) (?:with|to) (.+)/i, "Type $2 into $1"],
  [/^(?:enter|write|put|input|fill in|type in|type) (.+) (?:into|in to) (.+)/i, "Type $1 into $2"],
  [/^(?:enter|write|put|input|fill in|type in|type) (.+) (?:in|as|for) (.+)/i, "Type $1 into $2"],
  [/^search for (.+)/i, "Type $1 into Search"],
  [/^(?:select|pick|choose) (.+) (?:from|in|as|for) (.+)/i, "Choose $1 from $2"],
  [
    /^(?:you |i )?(?:should not|shouldn['’]?t|cannot|can['’]?t|must not|never|no longer|not|do not) see (.+)/i,
    "Do not see $1",
  ],
  [
    /^(?:(?:check|verify|expect|ensure|confirm|make sure)(?: that)? )?(.+) (?:is (?:gone|hidden|not (?:shown|visible|there))|disappears)$/i,
    "Do not see $1",
  ],
  [
    /^(?:(?:check|verify|expect|ensure|confirm|make sure)(?: that)? )?(.+) (?:is (?:shown|visible|there)|appears|shows)$/i,
    "See $1",
  ],
  [
    /^(?:(?:you |i )?(?:should |can |must )?see|(?:it|the page) (?:shows|says)|expect(?: to see)?|verify|look for|wait for|check for) (.+)/i,
    "See $1",
  ],
  [/^(?:uncheck|un-tick|deselect|turn off|switch off) (.+)/i, "Untick $1"],
  [/^(?:check(?! that)|turn on|switch on) (.+)/i, "Tick $1"],
  [/^(?:hit|push) (.+)/i, "Press $1"],
  [/^(?:tap|hit|push|press|select|pick|choose|follow)(?: on)? (.+)/i, "Click $1"],
  [/^(?:sign|log) ?(?:in|on)\b.*/i, "Sign in"],
  [/^(?:sign|log) ?out$/i, "Click $&"],
  [/^open (?:https?:\/\/)?(?:localhost|127\.0\.0\.1)(?::\d+)?\/?(\S*)$/i, "Open /$1"],
];

/** What a line that was not understood may have meant, the likeliest first. Not all of them are steps. */
export function guessLines(line: string): string[] {
  const words = line.replace(/\s+/g, " ");
  const requoted = hasOpenQuote(words) ? [words.replace(/["“”]|(?<=\s)['‘]/g, "")] : [];
  const key = nearest(words.replace(/^press /i, ""), keyNames, 1);
  return [
    ...requoted,
    ...(key && /^press .{4}/i.test(words) ? [`Press ${key}`] : []),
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
  return nearest(word, verbs, 1)?.charAt(0) === word.charAt(0).toUpperCase();
}

function reworded(words: string): string[] {
  return rewordings.filter(([form]) => form.test(words)).map(([form, ours]) => words.replace(form, ours));
}

function respelt(words: string): string[] {
  const parts = words.split(" ");
  // The longest first: a slip in “Do not see” must never be mended into “See”.
  const starts: [number, string[]][] = [
    [3, ["Do not see"]],
    [2, ["Do not see", "Don't see", "Sign in"]],
    [1, [...verbs, "Sign in"]],
  ];
  return starts.flatMap(([length, choices]) => {
    const start = parts.slice(0, length).join(" ");
    const verb = nearest(start, choices, start.length > 5 ? 2 : 1);
    return verb ? [[verb, ...parts.slice(length)].join(" ")] : [];
  });
}
