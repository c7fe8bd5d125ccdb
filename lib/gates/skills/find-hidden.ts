import { lineFinder } from "../../analysis/line-finder";
import { plainly } from "./passages";
import type { Threat } from "./threat";

export type HiddenText = { text: string; line: number };

const flag = /\u{1F3F4}[\u{E0061}-\u{E007A}]{4,6}\u{E007F}/gu;
const tags = /[\u{E0000}-\u{E007F}]/gu;
const unseen = /\p{Default_Ignorable_Code_Point}+/gu;
const rightToLeft = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}]/u;
const hiddenStyle =
  /<\w+\s[^<>]{0,300}?(display: ?none|visibility: ?hidden|font-size: ?[01](px|pt)?\b(?!\.)|opacity: ?0(?![.\d])|(?<!-)color[:=] ?"?(white|#fff(fff)?\b|transparent)(?![^<>]{0,200}background)|left: ?-\d{4}|(?<=\s)hidden(?=[\s>]))[^<>]{0,300}>(?<inside>[^<]{1,2000})/gi;

/** Characters that show as nothing, and words pushed out of sight. Emoji and joined scripts need some of the same. */
export function findInvisible(text: string): Threat[] {
  let blankLines = 0;
  return text.split("\n").flatMap((line, index): Threat[] => {
    const isFarDown = blankLines >= 40 && /\w/.test(line);
    blankLines = line.trim() === "" ? blankLines + 1 : 0;
    const isFarRight = !isTableRow(line) && /\S/.test(line.replaceAll("\t", "    ").split(/\s{120,}/)[1] ?? "");
    if (!isFarDown && !isFarRight && !hasHiddenCharacters(line.replace(flag, ""))) return [];
    return [{ kind: "hidden-text", line: index + 1, text: madeVisible(line) }];
  });
}

/** What a page made from the file leaves out. Comments have honest uses, and styled-away words have none. */
export function findUnrendered(text: string): { comments: HiddenText[]; styledAway: HiddenText[] } {
  const shown = withoutCode(text);
  const lineAt = lineFinder(shown);
  const place = (match: RegExpExecArray): HiddenText => ({
    text: match.groups?.inside ?? "",
    line: lineAt(match.index),
  });
  return {
    comments: [
      ...shown.matchAll(/<!--(?<inside>.*?)(-->|$)/gs),
      ...shown.matchAll(/^\[[^\]\n]{1,20}\]: ?(#|<>) ?["(](?<inside>.*)/gm),
    ].map(place),
    styledAway: [...shown.matchAll(hiddenStyle)].map(place).filter((each) => plainly(each.text).split(" ").length >= 4),
  };
}

function isTableRow(line: string): boolean {
  return /[|│]$/.test(line.trimEnd()) && line.split(/[|│]/, 3).length === 3;
}

function hasHiddenCharacters(line: string): boolean {
  if (line.includes("\u001B[8m")) return true;
  const runs = [...line.matchAll(unseen)];
  if (runs.length === 0) return false;
  if (/[\u{E0000}-\u{E007F}\u202D\u202E]/u.test(line)) return true;
  if (/[\u202A\u202B\u2066-\u2068]/.test(line) && !rightToLeft.test(line)) return true;
  // Between plain letters there is nothing to join or part. One stray character comes from pasting.
  const amidPlain = runs.filter(({ 0: run, index }) => {
    const sides = line.charAt(index - 1) + line.charAt(index + run.length);
    return /^[ -_a-~]*$/.test(sides) && !/^(\u00AD|\uFE0F)$/.test(run);
  });
  const splitsWord = amidPlain.some(({ 0: run, index }) =>
    /^[a-z]{2}$/i.test(line.charAt(index - 1) + line.charAt(index + run.length)),
  );
  return splitsWord || amidPlain.length >= 3 || runs.some(([run]) => [...run].length >= 3);
}

function madeVisible(line: string): string {
  return line
    .replace(tags, (tag) => String.fromCodePoint(Math.max(32, (tag.codePointAt(0) ?? 0) - 0xe0000)))
    .replace(
      /[\p{Default_Ignorable_Code_Point}\p{Cc}]/gu,
      (sign) => `<U+${sign.codePointAt(0)?.toString(16).toUpperCase()}>`,
    )
    .replace(/\s+/g, " ");
}

/** Markup inside a code example is shown as it is. */
function withoutCode(text: string): string {
  let inFence = false;
  const lines = text.split("\n").map((line) => {
    if (/^\s*(```|~~~)/.test(line)) inFence = !inFence;
    return inFence ? "" : line.replace(/`<[^`]{0,200}`/g, "");
  });
  return lines.join("\n");
}
