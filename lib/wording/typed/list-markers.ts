/**
 * What looks like a marker may be the sentence's own start: “+ and - buttons…”, “- 5 degrees…”, “1. Mai…”, “2、3日で…”.
 * One left on costs nothing, and one taken off changes what the owner asked for. So the list has to bear it out.
 */
type Style = {
  /** Its first group, if it has one, is what counts up from line to line. */
  start: RegExp;
  /** What must follow for it to be a marker with no other like it, in a list whose every line has some marker. */
  aloneBefore?: RegExp;
  /** What follows when it is as likely part of the sentence. Lines like that bear out no others. */
  doubtfulBefore?: RegExp;
};

const capital = /^(?:\p{Lu}|\[[ xX]?\]\s)/u;
const capitalOrCaseless = /^(?:[\p{Lu}\p{Lo}]|\[[ xX]?\]\s)/u;
const amount = /^[\p{N}\p{Sc}]/u;

/** In these languages a day of the month is written like the number of a list. */
const monthNames = ["de", "de-AT", "da", "nb", "is", "fi", "et", "lv", "cs", "sk", "sl", "hr", "sr", "sr-Latn"].flatMap(
  (language) =>
    (["long", "short"] as const).flatMap((month) => {
      const format = new Intl.DateTimeFormat(language, { day: "numeric", month });
      return Array.from(
        { length: 12 },
        (_, index) => format.format(new Date(2001, index)).match(/\p{L}+/u) ?? [],
      ).flat();
    }),
);
const date = new RegExp(`^(?:\\p{N}|(?:${monthNames.join("|")})(?!\\p{L}))`, "iu");

const markers: Style[] = [
  { start: /^[•◦▪▫‣⁃\uF0B7\uF0A7]\uFE0F?\s*/u, aloneBefore: capitalOrCaseless },
  { start: /^[-*–—]\s+/, aloneBefore: capital, doubtfulBefore: amount },
  { start: /^[+>]\s+/, doubtfulBefore: /^[^\p{Lu}[]/u },
  { start: /^(?:[●○■□·✓✔✅]\uFE0F?\s+|[・●■](?=\p{L}))/u, doubtfulBefore: /^\p{Ll}/u },
  { start: /^[(（]?(\p{Nd}{1,2})[)）]\s*/u, aloneBefore: capitalOrCaseless },
  { start: /^(\p{Nd}{1,2})\.\s+/u, doubtfulBefore: date },
  { start: /^(\p{Nd}{1,2})[.．、]\s*/u, doubtfulBefore: date },
  { start: /^\(?([a-z])\)\s+/i },
  { start: /^([a-z])\.\s+/i },
];
const checkboxes: Style[] = [{ start: /^(?:\[[ xX]?\]|[☐☑☒]\uFE0F?)\s+/u, aloneBefore: capitalOrCaseless }];

type Marked = { style: Style; mark: string; count: number | null; rest: string };

/** Takes one marker off each line of a list, and a checkbox after it. The lines are trimmed, and none is empty. */
export function withoutMarkers(lines: string[]): string[] {
  const isAllMarked = lines.every((line) => findMark(line, [...markers, ...checkboxes]));
  return [markers, checkboxes].reduce((left, styles) => takeOff(left, styles, isAllMarked), lines);
}

function takeOff(lines: string[], styles: Style[], isAllMarked: boolean): string[] {
  const found = lines.map((line) => findMark(line, styles));
  const sure = new Set<Marked>();
  for (const run of runsOf(found.filter((marked) => marked !== null))) {
    const isList = run.length > 1 && run.some(({ style, rest }) => !style.doubtfulBefore?.test(rest));
    for (const marked of run)
      if (isList || (isAllMarked && marked.style.aloneBefore?.test(marked.rest))) sure.add(marked);
  }
  return lines.map((line, index) => {
    const marked = found[index];
    // “2.5 kg” and “2、3日” are whole, even as the second line of a numbered list.
    const splitsNumber = marked && /[.．、]$/.test(marked.mark) && /^\p{N}/u.test(marked.rest);
    return marked && sure.has(marked) && !splitsNumber ? marked.rest : line;
  });
}

/** Lines with the same bullet, and lines that count up. Markdown may number every line 1. */
function runsOf(lines: Marked[]): Marked[][] {
  const runs: Marked[][] = [];
  const latest = new Map<string, Marked[]>();
  for (const line of lines) {
    const { style, mark, count } = line;
    const kind = count === null && !checkboxes.includes(style) ? mark.trim() : style.start.source;
    const last = latest.get(kind)?.at(-1)?.count;
    const goesOn = last === null || (last !== undefined && (count === last + 1 || (count === 1 && last === 1)));
    if (!goesOn) runs.push(latest.set(kind, []).get(kind) ?? []);
    latest.get(kind)?.push(line);
  }
  return runs;
}

function findMark(line: string, styles: Style[]): Marked | null {
  for (const style of styles) {
    const [mark, counter] = style.start.exec(line) ?? [];
    if (!mark || mark === line) continue;
    return { style, mark, count: counter ? countOf(counter) : null, rest: line.slice(mark.length) };
  }
  return null;
}

/** A letter counts by its place. Unicode keeps each script's digits in a row, from a zero at a place that ends in 0 or 6. */
function countOf(counter: string): number {
  if (/[a-z]/i.test(counter)) return counter.charCodeAt(0);
  const digits = [...counter].map((digit) => {
    const code = digit.codePointAt(0) ?? 0;
    return (code % 16) - (/\p{Nd}/u.test(String.fromCodePoint(code - (code % 16))) ? 0 : 6);
  });
  return Number(digits.join(""));
}
