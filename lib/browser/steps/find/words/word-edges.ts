// Where a word may begin and end, as patterns for folded text.

const scripts = (...names: string[]): string => names.map((name) => `\\p{sc=${name}}`).join("");

/** These put no spaces between words, or, as Korean does, none before particles and endings. */
const unspaced = `${scripts("Han", "Hiragana", "Katakana", "Hangul", "Bopomofo", "Thai", "Lao", "Khmer", "Myanmar", "Tibetan", "Javanese", "Balinese", "Yi")}ー`;
/** These join cases and postpositions to the end of a word. */
const suffixing = scripts(
  "Devanagari",
  "Bengali",
  "Gujarati",
  "Oriya",
  "Tamil",
  "Telugu",
  "Kannada",
  "Malayalam",
  "Sinhala",
  "Ethiopic",
);
const letter = `(?![${unspaced}])[\\p{L}\\p{Nd}\\p{M}]`;

/** “And”, “the”, “in”, “your” and the like, where they are written as part of a word. */
const joinedWords = [
  { script: /\p{sc=Arabic}/u, before: "[وف]?(?:[بك]?ال|لل|[بلك])?", after: "(?:ه|ها|هاي|هم|ك|كم|نا|ي|ا|ش)?" },
  { script: /\p{sc=Hebrew}/u, before: "ו?(?:כ?ש)?[בכלמ]?ה?", after: "(?:ך|כם|נו|ו|ה|י)?" },
  { script: /\p{sc=Ethiopic}/u, before: "[የበለከ]?", after: "" },
];

const [aLetter, endsInSuffixing] = [new RegExp(letter, "u"), new RegExp(`[${suffixing}]{3}$`, "u")];

/** Of a script that puts spaces between its words. */
export function isLetter(character = ""): boolean {
  return aLetter.test(character);
}

export function edgeBefore(name: string): string {
  const [first = ""] = name;
  // Korean's “un-”, which makes another word.
  if (/\p{sc=Hangul}/u.test(first)) return "(?<!(?<!\\p{sc=Hangul})[불미비무부])";
  const joined = joinedWords.find(({ script }) => script.test(first))?.before ?? "";
  // Hebrew and Arabic join those words to numbers and to foreign names too.
  const rival = /[a-z\d]/i.test(first) ? `(?![${scripts("Arabic", "Hebrew")}])${letter}` : letter;
  return [
    isLetter(first) ? `(?<=(?<!${rival})${joined})` : "(?<!\\u200D)",
    /\d/.test(first) ? "(?<!\\d[.,:])" : "",
    /[\d\p{Sc}]/u.test(first) ? "(?<!(?:^|\\s)-)" : "",
  ].join("");
}

export function edgeAfter(name: string): string {
  const last = [...name].at(-1) ?? "";
  if (endsInSuffixing.test(name)) return "";
  const rival = /[a-z\d]/i.test(last) ? `(?![${suffixing}])${letter}` : letter;
  if (/\d/.test(last)) return `(?:[.,]00)?(?![.,:]\\d|\\p{No}|${rival})`;
  const joined = joinedWords.find(({ script }) => script.test(last))?.after ?? "";
  return isLetter(last) ? `(?=${joined}(?!${rival}|'t\\b))` : "(?!\\p{Emoji_Modifier}?\\u200D)";
}
