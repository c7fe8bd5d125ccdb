import { limits } from "../../domain/goals/limits";
import { hasOpenQuote } from "../verbs/phrases/quotes";
import { isReworded, startsWithSlip } from "./guess-lines";
import { grammars } from "./read-action";

const marker =
  /^(?:[-*+–—>•◦▪▫●○■□‣⁃·・☐☑☒✓✔✅\uF0B7\uF0A7]\uFE0F?|\[[ x]?\]|(?:step\s*)?[(#]?\p{Nd}{1,3}\s*[.):、．）-]?|\(?[a-z]\)|[a-z]\.(?=\s)|(?:and|then|next|first|finally|now)(?=[,\s]),?)\s*/iu;
const joint = /[.;。]\s+|,?\s+(?:and\s+)?then\s+|,\s+(?:and\s+)?|\s+and\s+|\s+(?=\d{1,2}[.)]\s)|\s+(?:→|->)\s+/gi;

/** One step a line, as people type or paste them: numbering, bullets, full stops and blank lines go. */
export function splitSteps(lines: string[]): string[] {
  return lines
    .flatMap((line) => line.split(/[\r\n\u2028\u2029]+/))
    .flatMap((line) => (line.length > limits.steps * limits.stepCharacters ? [line] : sentencesOf(line).map(bareLine)))
    .filter((line) => /[^-*+_=–—•.\s]/.test(line));
}

export function bareLine(line: string): string {
  let bare = line.replace(/[\u200B\uFEFF]/g, "").trim();
  for (let markers = 0; markers < 4; markers++) bare = bare.replace(marker, "");
  let end = bare.length;
  while (end > 0 && /[.。;,\s]/.test(bare.charAt(end - 1))) end--;
  return bare.slice(0, end);
}

function sentencesOf(line: string): string[] {
  const sentences: string[] = [];
  let from = 0;
  for (const { 0: gap, index } of line.matchAll(joint)) {
    if (index - from > 2 * limits.stepCharacters) break;
    const sentence = line.slice(from, index);
    const next = line.slice(index + gap.length, index + gap.length + limits.stepCharacters);
    if (!endsHere(bareLine(sentence), gap, bareLine(next))) continue;
    sentences.push(sentence);
    from = index + gap.length;
  }
  return [...sentences, line.slice(from)];
}

function endsHere(sentence: string, gap: string, next: string): boolean {
  if (sentence === "" || hasOpenQuote(sentence) || (/^on\s+a\s+\S+$/i.test(sentence) && gap.includes(",")))
    return false;
  const isClosed = /["”'’»]$/.test(sentence);
  const isStop = /^[.;。]/.test(gap);
  const nextSentence = next.split(/[.;。]\s/)[0] ?? "";
  const startsStep =
    grammars.some(({ form }) => form.start.test(next)) || (/^on\s+a\s+(phone|computer)/i.test(nextSentence) && isStop);
  // “Click Save and open” is one button, so a comma or “and” ends a step only after a quote or a key.
  if (!isStop && !/then|→|->|^\s+$/i.test(gap))
    return startsStep && (isClosed || grammars.some(({ isWhole }) => isWhole?.test(sentence)));
  if (startsStep || (isStop && (isClosed || startsWithSlip(next)))) return true;
  return isStop && !grammars.some(({ runsOn }) => runsOn?.test(sentence)) && isReworded(nextSentence);
}
