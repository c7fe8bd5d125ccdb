import { withoutMarkers } from "./list-markers";

/** A rule across the page, or a marker with nothing after it. */
const emptyItem = /^(?:[-*_=–—]{3,}|(?:[-*•]|\p{Nd}{1,2}[.)])?\s*(?:\[[ xX]?\])?)$/u;

export function linesOf(text: string): string[] {
  return text
    .split(/[\r\n\u2028\u2029]/)
    .map((line) => line.trim())
    .filter((line) => line !== "");
}

/** One criterion a line, from a box that takes a list. Its markers go, and so do blank lines and exact repeats. */
export function parseCriteria(text: string): string[] {
  return [...new Set(withoutMarkers(linesOf(text).filter((line) => !emptyItem.test(line))))];
}

/** A row with one line is one sentence, whatever it begins with. Only a row of several lines is a pasted list. */
export function readRow(row: string): string[] {
  const lines = linesOf(row);
  return lines.length > 1 ? parseCriteria(row) : lines;
}
