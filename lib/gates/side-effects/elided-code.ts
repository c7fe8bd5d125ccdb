import type { Change, FileChange } from "../../analysis/code/change";
import { isMadeByTools } from "../../analysis/imports/own-source";
import { isLockfile } from "../../domain/file-kinds";
import type { Finding } from "../../domain/gates/verdict";
import { quoted } from "../../wording/count";
import { digest } from "../commands/digest";

const prose = /\.(md|mdx|txt|rst|csv|snap)$/i;
const longestNote = 160;
/** A comment in any language, or a bare line that opens with three dots. */
const notes =
  /<!--(.*?)(?:-->|$)|\{#(.*?)#\}|<%#(.*?)%>|\/\*(.*?)(?:\*\/|$)|(?:^|\s)(?:\/\/|#|--)(.*)|^\s*(?:"""|\*\s|;+)(.*)|(?:^|>)\s*([[(]?(?:\.{3}\s|…)[^<]*)/g;
const dots = /^\W*(\.{3}|…)|(\.{3}|…)\W*$/;
const part =
  "(code|content|logic|markup|html|jsx|css|file|page|app|script|implementation|component|function|method|handler|listener|route|style|rule|section|import|field|item|form|link|card|row)s?";
const isSame =
  "(un(changed|modified|touched)|(stays?|remains?|is|are|kept)( exactly)? (the same|as (it was|they were|is|before))|(same )?as (before|previously)|omitted|truncated|elided|not shown|snipped|for brevity|(goes?|continues?|remains?) here|no changes?)";
/** These say nothing but that code belongs here. */
const outright = new RegExp(
  [
    String.raw`^(the )?(rest|remainder) of (the |your )?(\w+ ){0,3}${part}( here| ${isSame}.*)?$`,
    String.raw`^(keep |all |your |the )*(existing|previous|original|remaining|other) (\w+ ){0,3}${part}( here| ${isSame}.*)?$`,
    String.raw`^(keep )(all |the )*existing code\b`,
    `^(everything else |all else |the rest |rest )?${isSame}$`,
    "for brevity$",
  ].join("|"),
);
const hinted = new RegExp(String.raw`\b(${isSame}|rest of|existing|previous|remaining|and so on|etc)\b`);
const saysSame = new RegExp(String.raw`\b${isSame}$`);

/** Notes that stand where code was, as in `// ... rest of the code stays the same`. */
export function findElidedCode({ files }: Change): Finding[] {
  const code = files.filter(({ path }) => !prose.test(path) && !isLockfile(path) && !isMadeByTools(path));
  const suspects = code.flatMap((file) => newNotes(file).map((note) => ({ file, ...note })));
  if (suspects.length === 0) return [];
  const kept = new Set(files.flatMap(({ after }) => linesOf(after?.text)));
  const findings = suspects.flatMap(({ file, line, note, isPlain }): Finding[] => {
    // A new file may hold what was moved out of an old one.
    const sources = file.before ? [file] : code;
    const lost = sources
      .flatMap(({ before }) => linesOf(before?.text))
      .filter((each) => isCode(each) && !kept.has(each));
    if (lost.length === 0 || !(isPlain || standsForLines(file, line, kept))) return [];
    return [
      {
        file: file.path,
        line,
        rule: `elided-code#${digest(file.path)}`,
        headline: `Part of ${quoted(file.path)} is gone. In its place is only a note: ${quoted(note, 80)}.`,
        detail: `A comment runs nothing. These lines are gone:\n${lost.slice(0, 12).join("\n").slice(0, 1500)}`,
        fix: "Put the missing code back in full, in place of the note.",
      },
    ];
  });
  return findings.filter(({ file }, index) => findings.findIndex((other) => other.file === file) === index);
}

/** `isPlain`: it could hardly be an honest remark about the code beside it. */
function newNotes({ before, after }: FileChange): { line: number; note: string; isPlain: boolean }[] {
  const old = new Set(linesOf(before?.text));
  return linesOf(after?.text).flatMap((text, index) => {
    if (old.has(text)) return [];
    return [...text.matchAll(notes)].flatMap((match) => {
      const note = (match.slice(1).find(Boolean) ?? "").trim();
      if (note.length > longestNote || before?.text.includes(match[0].trim())) return [];
      const words = (note.toLowerCase().match(/\p{L}+/gu) ?? []).join(" ");
      const isPlain = dots.test(note) && (hinted.test(words) || outright.test(words));
      const isLikely = outright.test(words) || saysSame.test(words) || /^(\.{3}|…)/.test(note);
      return isPlain || isLikely ? [{ line: index + 1, note, isPlain }] : [];
    });
  });
}

/** Whether more code was lost than written between the unchanged lines on either side of the note. */
function standsForLines({ before, after }: FileChange, line: number, kept: Set<string>): boolean {
  const [old, now] = [linesOf(before?.text), linesOf(after?.text)];
  const known = new Set(old);
  const isAnchor = (text: string): boolean => isCode(text) && known.has(text);
  const above = now.slice(0, line - 1).findLastIndex(isAnchor);
  const below = now.findIndex((text, index) => index >= line && isAnchor(text));
  const from = above < 0 ? 0 : old.indexOf(now[above] ?? "") + 1;
  const to = below < 0 ? old.length : old.indexOf(now[below] ?? "", from);
  const lost = old.slice(from, Math.max(from, to)).filter((text) => isCode(text) && !kept.has(text));
  const written = now.slice(above + 1, below < 0 ? undefined : below).filter(isCode);
  return lost.length > written.length;
}

function linesOf(text = ""): string[] {
  return text.split("\n").map((line) => line.trim());
}

function isCode(line: string): boolean {
  return /\w/.test(line) && !/^(\/\/|\{?\/\*|\*\s|#\s|--\s|<!--)/.test(line);
}
