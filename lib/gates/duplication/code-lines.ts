import type { SourceFile } from "../../analysis/code/source-file";
import { wordsOf } from "../../analysis/imports/former-paths";
import { rememberByContent } from "../../analysis/imports/remember";

/** `runs` has a number for every run of a few words, and `starts` the line on which that run begins. */
export type CodeLines = { lines: number[]; runs: Int32Array; starts: Int32Array };

const runLength = 6;

/** A page's markup is left out: plain HTML has no way to share a header. */
export function codeTextOf(file: SourceFile): string {
  if (file.language !== "page") return file.text;
  return /<script|^---/i.test(file.text) ? "\n".repeat(file.tree().range().start.line) + file.tree().text() : "";
}

/** The lines that hold logic: no comments, imports or rows of data. Words alone are kept, so layout has no effect. */
export const codeLinesOf = rememberByContent((file): CodeLines => {
  const lines: number[] = [];
  const words: number[] = [];
  const starts: number[] = [];
  const isPython = file.language === "python";
  let closer: RegExp | undefined;
  for (const [index, whole] of codeTextOf(file).split("\n").entries()) {
    const line = whole.trim();
    const block = closer ? null : (isPython ? pythonBlocks : scriptBlocks).find(([opener]) => opener.test(line));
    const skipped = closer ?? block?.[1];
    if (skipped) closer = skipped.test(block ? line.replace(block[0], "") : line) ? undefined : skipped;
    if (skipped || !holdsLogic(line, isPython)) continue;
    const found = wordsOf(line.split(isPython ? " # " : " // ")[0] ?? "");
    // A bracket on its own goes with the line before it.
    if (found.length > 0 || lines.at(-1) === index) lines.push(index + 1);
    for (const word of found) {
      words.push(numberFor(word));
      starts.push(index + 1);
    }
  }
  const runs = new Int32Array(Math.max(0, words.length - runLength + 1)).map((_, start) => {
    let run = 0;
    for (let at = start; at < start + runLength; at++) run = Math.imul(run, 0x01000193) ^ (words[at] ?? 0);
    return run;
  });
  return { lines, runs, starts: Int32Array.from(starts.slice(0, runs.length)) };
});

/** What opens a stretch of lines to pass over, and what closes it. */
const scriptBlocks: [RegExp, RegExp][] = [
  [/^\/\*(?!.*\*\/\s*\S)/, /\*\//],
  [/^;?import\s(?![(=])/, /["';]|^\w+ ?=/],
];
const pythonBlocks: [RegExp, RegExp][] = [
  [/^r?"""(?![,)]|$)/, /"""/],
  [/^r?"""$/, /"""|^(async def|def|class) /],
  [/^r?'''(?![,)])/, /'''|^(async def|def|class) /],
  [/^from \S+ import \(/, /\)/],
  [/^(from \S+ )?import /, /^/],
];

const literal = String.raw`(?:"[^"]*"|'[^']*'|-?\d[\d._]*|[tT]rue|[fF]alse|null|None)`;
const entry = String.raw`(?:(?:[\w$]+|"[^"]*"|'[^']*'): ?)?(?:${literal}|\[${literal}(?:, ?${literal}){0,40}\])`;
const dataRow = String.raw`[{[(]? ?${entry}(?:, ?${entry}){0,40},? ?[}\])]?,?$`;
const required = String.raw`(?:const|let|var) [^=]{1,200}= require\(`;
// Python has no way to share a list of parameters, or the handing on of each.
const parameter = /^(\w+)(: .*|=\1),$/;
const notLogic = new RegExp(`^(?:${dataRow}|${required})`);

function holdsLogic(line: string, isPython: boolean): boolean {
  if (line === "" || notLogic.test(line)) return false;
  return isPython ? !line.startsWith("#") && !parameter.test(line) : !line.startsWith("//");
}

function numberFor(word: string): number {
  let number = 0x811c9dc5;
  for (let at = 0; at < word.length; at++) number = Math.imul(number ^ word.charCodeAt(at), 0x01000193);
  return number;
}
