import { mostTexts, type SeenText } from "../../domain/live/live-problem";
import { redact } from "../../domain/secrets/redact";
import { count } from "../count";
import { storable } from "../storable";

export const longestLine = 500;
const mostLinesKept = 12;
const longestSubject = 200;

/** Two entries that differ only in these are the same text: ISO, access-log and syslog times, and a JSON line's own. */
const times =
  /(?:\d{4}[-/]\d\d[-/]\d\d[T ]|\d\d\/\w{3}\/\d{4}:|\b\w{3} {1,2}\d\d? )?\d\d:\d\d:\d\d(?:[.,]\d+)?|"(?:time|timestamp|ts)": ?[\d.]+/g;

/** Adds the texts of new sightings to those that a problem has, as far as there is room. */
export function withTexts(known: string[], texts: SeenText[]): { kept: string[]; unkept: number } {
  const kept = new Map(known.map((text) => [withoutTimes(text), text]));
  let unkept = 0;
  for (const { text, count } of texts) {
    // Blacking keys out is the slow part, and a flood brings thousands of texts that there is no room for.
    const fit = kept.size < mostTexts ? fitToKeep(text) : text;
    if (kept.has(withoutTimes(fit))) continue;
    if (kept.size < mostTexts) kept.set(withoutTimes(fit), fit);
    else unkept += count;
  }
  return { kept: [...kept.values()], unkept };
}

export function fitToKeep(text: string): string {
  return storable(redact(text));
}

export function withoutTimes(text: string): string {
  return text.replace(times, "");
}

export function subjectOf(headline: string): string {
  return [...fitToKeep(headline.trim().slice(0, 4 * longestLine))].slice(0, longestSubject).join("");
}

/** Says what it leaves out. A long line has its keys blacked out first, since half a key would not be known for one. */
export function shorten(lines: string[]): string {
  const [half, more] = [mostLinesKept / 2, lines.length - mostLinesKept];
  const kept = more > 0 ? [...lines.slice(0, half), `[${count(more, "line")} left out]`, ...lines.slice(-half)] : lines;
  const cut = (line: string): string =>
    `${redact(line.slice(0, 4 * longestLine)).slice(0, longestLine)} [the rest of this line is left out]`;
  return kept.map((line) => (line.length > longestLine ? cut(line) : line)).join("\n");
}
