import type { Sighting } from "../../model/live-problem";
import { redact } from "../redact";

const longestLine = 500;
const mostLinesKept = 12;
const longestSubject = 200;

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

/** The errors in a stretch of a log, grouped. It reads plain lines, JSON lines, access logs and stack traces. */
export function readLog(text: string): Sighting[] {
  const groups = new Map<string, { headline: string; lines: string[]; count: number }>();
  for (const lines of entriesOf(text)) {
    const headline = errorIn(lines);
    if (!headline) continue;
    const group = groups.get(signatureOf(headline)) ?? { headline, lines, count: 0 };
    groups.set(signatureOf(headline), { ...group, count: group.count + 1 });
  }
  return [...groups.values()]
    .sort((one, other) => other.count - one.count)
    .slice(0, 100)
    .map(({ headline, lines, count }) => sightingOf("log", headline, lines, count));
}

/** What someone sent to the webhook. */
export function readReport(message: string, count: number): Sighting {
  const lines = message.trim().split(/\r\n?|\n/);
  return sightingOf("report", lines[0] ?? "", lines, count);
}

function sightingOf(kind: Sighting["kind"], headline: string, lines: string[], count: number): Sighting {
  const kept =
    lines.length > mostLinesKept
      ? [...lines.slice(0, mostLinesKept / 2), "…", ...lines.slice(-mostLinesKept / 2)]
      : lines;
  return {
    kind,
    count,
    signature: signatureOf(headline),
    subject: [...redact(headline.trim().slice(0, 4 * longestLine))].slice(0, longestSubject).join(""),
    details: kept.map((line) => [...redact(line.slice(0, 4 * longestLine))].slice(0, longestLine).join("")).join("\n"),
  };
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
