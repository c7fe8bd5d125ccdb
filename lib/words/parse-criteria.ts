const bullet = /^(?:[-*+–—>]\s+|[•◦▪▫●○■□‣⁃·・☐☑☒✓✔✅\uF0B7\uF0A7]\uFE0F?\s*)/u;
const numbering = /^(?:\(?\p{Nd}{1,2}[.)](?:\s+|(?=\p{L}))|\(?[a-z]\)\s+|[a-z]\.\s+|\p{Nd}{1,2}[、．）]\s*)/u;
const checkbox = /^\[[ xX]?\]\s*/;
const markerAlone = /^(?:[-*+_=–—•]+|\p{Nd}{1,2}[.)])$/u;

/** One criterion a line, as people type or paste them: bullets, numbers, checkboxes, blank lines and repeats go. */
export function parseCriteria(text: string): string[] {
  const seen = new Map<string, string>();
  for (const line of text.split(/[\r\n\u2028\u2029]+/)) {
    const criterion = line.trim().replace(bullet, "").replace(numbering, "").replace(checkbox, "").trim();
    const key = criterion.toLowerCase();
    if (criterion !== "" && !markerAlone.test(criterion) && !seen.has(key)) seen.set(key, criterion);
  }
  return [...seen.values()];
}
