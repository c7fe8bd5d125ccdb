/** `origins` has, for each position of `text`, where its letter starts and ends in the original. Null where they are the same. */
export type Folded = { text: string; origins: { starts: number[]; ends: number[] } | null };

/** A letter with its marks, or a Korean syllable in parts, or a half-width kana with its voicing. */
const cluster = /.[\p{M}\u1160-\u11FF\uFF9E\uFF9F]*/gsu;
/** The joiner of emoji and the tags of flags change what is drawn, so they stay. */
const unseen = /(?![\u200D\u{E0020}-\u{E007F}])\p{Default_Ignorable_Code_Point}/gu;
/** Vowel signs and stretching in Hebrew and Arabic, which most writers leave out. */
const optional = /(?=\p{M})[\u0591-\u05C7\u064B-\u065F\u0670]|\u0640/gu;
/** As letters or digits, these would run into the word that they follow. */
const raised = /[\p{No}™℠]/u;

const alike = ["'‘’‚‛`´ʼ׳", '"“”„‟«»「」『』״', "-‐‑‒–—−־", "iı", "σς", "её", "اأإآٱ", "يیى", "كک", "~〜"];
const digits = [..."٠١٢٣٤٥٦٧٨٩"].map((digit, value) => digit + String.fromCodePoint(0x6f0 + value));
const usualForm = new Map(
  [...alike, ...digits].flatMap((family) => [...family].map((each) => [each, family.charAt(0)])),
);

/** One spelling for all that a person reads as the same words. Plain ASCII keeps its letter case. */
export function foldText(original: string): Folded {
  if (!/[^\t-_a-~]/.test(original)) return { text: original, origins: null };
  let text = "";
  const origins = { starts: [] as number[], ends: [] as number[] };
  for (const { 0: each, index } of original.matchAll(cluster)) {
    const folded = each.length === 1 && each < "`" ? each : foldCluster(each, original, index);
    text += folded;
    for (let left = folded.length; left > 0; left--) {
      origins.starts.push(index);
      origins.ends.push(index + each.length);
    }
  }
  return { text, origins };
}

function foldCluster(given: string, original: string, index: number): string {
  const next = original.slice(index + given.length, index + given.length + 2);
  if (given.startsWith("\u200D")) return /^\p{Extended_Pictographic}/u.test(next) ? "\u200D" : given.slice(1);
  // Persian writes it, or a space, between the parts of a word.
  if (given === "\u200C" && /^\p{sc=Arabic}/u.test(next)) return " ";
  const shown = usualForm.get(given) ?? given.replace(unseen, "");
  const plain = (raised.test(shown) ? shown : shown.normalize("NFKC")).replace(optional, "");
  // By way of capitals, in which “ß” is “SS”. Greek capitals have no accents, and the Turkish “İ” leaves a dot behind.
  const small = plain.toUpperCase().toLowerCase().replace("i\u0307", "i");
  const bare = /\p{sc=Greek}/u.test(small) ? small.normalize("NFD").replace(/\p{M}/gu, "") : small.normalize("NFC");
  return [...bare].map((each) => usualForm.get(each) ?? each).join("");
}
