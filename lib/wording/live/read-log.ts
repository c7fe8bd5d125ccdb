import type { ProblemSighting, SeenText } from "../../domain/live/live-problem";
import { fitToKeep, longestLine, shorten, subjectOf, withoutTimes } from "./kept-text";

const failedRequest = /"?\b([A-Z]{3,7}) (\/[^\s?"]*)\S*(?: HTTP\/[\d.]+)?"? (?:-> )?(\d{3})\b/;
const level = /\b(trace|debug|info|notice|warn(?:ing)?|error|fatal|crit(?:ical)?|emerg|panic|severe)\b/i;
const graveLevel = /^(err|fatal|crit|emerg|panic|severe)/i;
const thrown = /\b\w*(Error|Exception)\b(:| \[|$)|\b(uncaught|unhandled)/i;
const opensTraceback = (line: string): boolean => /^Traceback \(most recent call last\):$/.test(line);

/** What differs between two sightings of one fault: times, ids, addresses, quoted values and other numbers. */
const varying = [
  /\b(mon|tue|wed|thu|fri|sat|sun|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\b/gi,
  /[^\s@]{1,64}@[^\s@]{1,255}/g,
  /"[^"]*"/g,
  /[\w.:+-]*\d[\w.:+-]*/g,
];

/** The errors in a stretch of a log, the most frequent first. It reads plain lines, JSON lines, access logs and stack traces. */
export function readLog(text: string): ProblemSighting[] {
  const groups = new Map<string, { headline: string; count: number; texts: Map<string, SeenText> }>();
  for (const lines of entriesOf(text)) {
    const headline = errorIn(lines);
    if (!headline) continue;
    const [signature, shortened] = [signatureOf(headline), shorten(lines)];
    const group = groups.get(signature) ?? { headline, count: 0, texts: new Map() };
    const same = group.texts.get(withoutTimes(shortened)) ?? { text: shortened, count: 0 };
    group.texts.set(withoutTimes(shortened), { ...same, count: same.count + 1 });
    groups.set(signature, { ...group, count: group.count + 1 });
  }
  return [...groups]
    .map(([signature, { headline, count, texts }]): ProblemSighting => {
      const all = [...texts.values()];
      const details = fitToKeep(all[0]?.text ?? "");
      return { kind: "log", signature, count, subject: subjectOf(headline), details, texts: all };
    })
    .sort((one, other) => other.count - one.count);
}

/** What someone sent to the webhook. It is kept whole, and only the very same words are the same report. */
export function readReport(message: string, count: number): ProblemSighting {
  const details = fitToKeep(message.trim().replace(/\r\n?/g, "\n"));
  return { kind: "report", count, signature: details, subject: subjectOf(details.split("\n")[0] ?? ""), details };
}

function signatureOf(headline: string): string {
  const steady = varying.reduce((text, pattern) => text.replace(pattern, "#"), headline.slice(0, longestLine));
  return steady
    .toLowerCase()
    .replace(/[#\s]+/g, " ")
    .trim();
}

/** A line with the indented ones under it. Python names its error on the first line after those. */
function entriesOf(text: string): string[][] {
  const entries: string[][] = [];
  for (const line of text.split(/\r\n?|\n/).filter((each) => each.trim())) {
    const last = entries.at(-1);
    if (last && (/^\s/.test(line) || belongsTo(last, line))) last.push(line);
    else entries.push([line.trim()]);
  }
  return entries;
}

/** It reads the whole entry, so it is asked only of lines that are not indented. */
function belongsTo(entry: string[], line: string): boolean {
  if (entry.some(opensTraceback)) return /^\s/.test(entry.at(-1) ?? "");
  return opensTraceback(line) && Boolean(errorIn(entry));
}

function errorIn(lines: string[]): string | null {
  if (lines.some(opensTraceback)) return lines.at(-1) ?? null;
  const [whole = ""] = lines;
  if (whole.startsWith("{")) return errorInJson(whole);
  const first = whole.slice(0, 4 * longestLine);
  const [, method, path, status] = failedRequest.exec(first) ?? [];
  if (status) return status >= "500" ? `${method} ${path} ${status}` : null;
  const named = level.exec(first)?.[1];
  return (named ? graveLevel.test(named) : thrown.test(first)) ? first : null;
}

/** Pino and Bunyan number their levels, and 50 is an error. */
function errorInJson(line: string): string | null {
  try {
    const { level, severity = level, levelname = severity, msg, message = msg, err, error = err } = JSON.parse(line);
    const isGrave = typeof levelname === "number" ? levelname >= 50 : graveLevel.test(String(levelname));
    const texts = new Set([message, error?.message ?? error].filter((each) => typeof each === "string"));
    return isGrave ? [...texts].join(": ") || line : null;
  } catch {
    return null;
  }
}
