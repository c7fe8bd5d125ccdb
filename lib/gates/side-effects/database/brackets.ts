const marks = /'[^'\n]*'|"[^"\n]*"|[()[\]{},]/g;

/** What lies within the bracket that opens at `start`. */
export function bracketed(text: string, start: number): string {
  let depth = 0;
  for (const { 0: mark, index } of text.slice(start).matchAll(marks)) {
    depth += depthOf(mark);
    if (depth === 0) return text.slice(start + 1, start + index);
  }
  return "";
}

/** Commas within brackets or quotes do not count. */
export function splitAtCommas(text: string): string[] {
  const parts: string[] = [];
  let [depth, from] = [0, 0];
  for (const { 0: mark, index } of text.matchAll(marks)) {
    depth += depthOf(mark);
    if (mark !== "," || depth > 0) continue;
    parts.push(text.slice(from, index));
    from = index + 1;
  }
  return [...parts, text.slice(from)].map((part) => part.trim()).filter(Boolean);
}

function depthOf(mark: string): number {
  return "([{".includes(mark) ? 1 : ")]}".includes(mark) ? -1 : 0;
}
