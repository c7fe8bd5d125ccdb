import { accountWordsIn } from "./account-words";
import { hasOpenQuote, insideQuotes, quotedStarts, tidyName } from "./quotes";
import type { PagePlace, StepTarget, TargetReading, ThingKind } from "./target";
import { writeReading } from "./write-target";

const kinds: [ThingKind, string][] = [
  ["button", "button"],
  ["link", "link"],
  ["box", "(?:tick |check |text )?box|checkbox|field|drop-?down"],
  ["heading", "heading"],
  ["picture", "picture|image|photo"],
];
const kindWords = `${kinds.map(([, words]) => words).join("|")}|text|words?|message`;
const ordinals = ["first", "second", "third", "fourth", "fifth", "last"];
const leadIn = new RegExp(
  `^(?:(?:the|an?|any) )?(?:(${ordinals.join("|")}) )?(?:(${kindWords})(?: called| named)? (?=["'\`]))?`,
  "i",
);
const kindFirst = new RegExp(`^(${kindWords})(?: |$)`, "i");
const kindLast = new RegExp(`^(.+?) (${kindWords})$`, "i");
const placeStart = /^(?:(next to|beside|for)|in|inside|within|under|on(?= the ))(?: (?:the|my|your))? (.+)$/i;
const rowStart = /^(?:row|line|card|item|entry) (?:for|of|with) (.+)$/i;
/** Without quotes, a bare “in” is far more often part of the words: “Signed in as Ann”, “3 in stock”. */
const bareJoint = / (?=(?:in|inside|within) (?:the |my |your |row |["'])|next to )/gi;
const mostReadings = 12;

/** Null when the words name nothing, or their quotes do not pair up. */
export function readTarget(text: string): StepTarget | null {
  const words = tidyName(text);
  const [first, ...others] = (quotedReadings(words) ?? bareReadings(words)).slice(0, mostReadings);
  if (!first || first.name === "") return null;
  // Quotes would settle what the owner left open, so such words stay as they are.
  return { words: others.length === 0 ? writeReading(first) : words, readings: [first, ...others] };
}

/** “in the basket”, with nothing named in it. No words, or “on the page”, are the whole page. */
export function readPlaces(text: string): PagePlace[] | null {
  const where = tidyName(text);
  return /^(on the (page|screen))?$/i.test(where) ? [] : (placeReadings(where)[0] ?? null);
}

function quotedReadings(words: string): TargetReading[] | null {
  const [lead = "", ordinal, kindBefore] = leadIn.exec(words) ?? [];
  const starts = quotedStarts(words.slice(lead.length));
  for (const { inside, rest } of starts) {
    if (/^[^"]*[^\s"]" .*"/.test(inside) && !/^[^"]*\d" [^"]*\d"/.test(inside)) break;
    const [kindAfter = "", kindWord] = kindFirst.exec(rest) ?? [];
    const where = rest.slice(kindAfter.length).replace(/^(on the (page|screen)|any ?(where|more))$/i, "");
    const thing = { name: nameOf(inside), kind: kindOf(kindBefore ?? kindWord), nth: nthOf(ordinal) };
    const readings = (where === "" ? [[]] : placeReadings(where)).map((places) => ({ ...thing, places }));
    if (readings.length > 0) return readings;
  }
  // Taken to the letter, “Do not see "Milk" or "Eggs"” would always pass.
  return starts.length > 0 ? [] : null;
}

function bareReadings(words: string): TargetReading[] {
  if (hasOpenQuote(words)) return [];
  const split = splitsOf(words).flatMap(([name, where]) =>
    placeReadings(where).flatMap((places) => thingReadings(name).map((thing) => ({ ...thing, places }))),
  );
  return [...thingReadings(words), ...split];
}

/** “the Save button” may be those very words, or a button called Save. */
function thingReadings(words: string): TargetReading[] {
  const literal = { name: nameOf(words), kind: null, nth: null, places: [] };
  if (accountWordsIn(words)) return [literal];
  const [, ordinal, rest = words] = new RegExp(`^the (?:(${ordinals.join("|")}) )?(.+)$`, "i").exec(words) ?? [];
  const [, name, kindWord] = kindLast.exec(rest) ?? [];
  const kind = kindOf(kindWord);
  return [
    literal,
    ...(ordinal ? [{ ...literal, name: `${ordinal} ${rest}` }] : []),
    ...(rest === words ? [] : [{ ...literal, name: rest, nth: nthOf(ordinal) }]),
    ...(name && kind ? [{ ...literal, name, kind, nth: nthOf(ordinal) }] : []),
  ];
}

/** “in the row for Toad in the hole” is one place or two. */
function placeReadings(where: string): PagePlace[][] {
  const whole = placeOf(where);
  const pairs = splitsOf(where).flatMap(([inner, outer]) => {
    const [first, second] = [placeOf(inner), placeOf(outer)];
    return first && second ? [[first, second]] : [];
  });
  return [...(whole ? [[whole]] : []), ...pairs];
}

function placeOf(where: string): PagePlace | null {
  const [, beside, words] = placeStart.exec(where) ?? [];
  if (!words) return null;
  const row = rowStart.exec(words)?.[1] ?? /^(.+) row$/i.exec(words)?.[1];
  const named = row ?? words;
  const name = insideQuotes(named) ?? named.replace(/^["'](.+)["'] (\p{L}+)$/u, "$1 $2");
  if (name.includes('"') || tidyName(name) === "") return null;
  return { name: tidyName(name), row: Boolean(row ?? beside) };
}

function splitsOf(words: string): [string, string][] {
  return [...words.matchAll(bareJoint)].map(({ index }) => [words.slice(0, index), words.slice(index + 1)]);
}

function nameOf(words: string): string {
  return accountWordsIn(tidyName(words)) ?? tidyName(words);
}

function kindOf(word: string | undefined): ThingKind | null {
  return kinds.find(([, words]) => new RegExp(`^(${words})$`, "i").test(word ?? ""))?.[0] ?? null;
}

function nthOf(ordinal: string | undefined): number | null {
  if (!ordinal) return null;
  return ordinal.toLowerCase() === "last" ? -1 : ordinals.indexOf(ordinal.toLowerCase()) + 1;
}
