import { isForTests } from "../../analysis/secrets/place-of";
import { fail, ok, type Result } from "../../domain/problem";
import { quoted } from "../../wording/count";
import { digest } from "../commands/digest";
import { notAmong } from "../introduced";
import type { GateSubject } from "../subject";
import { newHits } from "./new-hits";
import { scanBoth, sidesOf } from "./run/scan";
import { partlyRead, runSemgrep, type SemgrepHit } from "./run/semgrep";
import { type Adapter, minorUnless, noAddition, type ScannerFinding, type ScannerResult } from "./scanner-result";

export const addSemgrep: Adapter = async (scanner, subject) => {
  if (subject.settings.semgrepRules.length === 0) return ok(noAddition);
  const scans = await scanBoth(sidesOf(subject.change), (files) => runSemgrep(scanner, subject, files));
  if (!scans.ok) return scans;
  const { before, after } = scans.value;
  const added = newHits(scans.value, ({ rule, code }) => rule + code);
  // Its parsers stumble on some valid code. Where they already did, no work on that file could ever be kept.
  const stumbles = notAmong(after.unread, before.unread, ({ file, reason }) => file + reason).added;
  const unread = after.unread.filter((each) => each.reason !== partlyRead || stumbles.includes(each));
  const asBefore = after.unread.filter((each) => !unread.includes(each)).map(({ file }) => partlyReadFinding(file));
  return ok({ read: after.read, unread, findings: [...added.map(findingOf), ...asBefore] });
};

/** The user asked for these rules, so work that they were not run on is no pass. */
export function withoutSemgrep({ settings, change }: GateSubject): Result<ScannerResult> {
  if (settings.semgrepRules.length === 0 || !change.files.some(({ after }) => after)) return ok(noAddition);
  return fail(
    "You named rules for Semgrep, but Semgrep is not on this computer.",
    "Install Semgrep, or take its rules off the list.",
  );
}

function findingOf({ file, line, endLine, rule, message, isSevere }: SemgrepHit): ScannerFinding {
  return {
    file,
    line,
    endLine,
    rule: `semgrep#${digest(rule)}`,
    headline: `Code in ${quoted(file)} breaks one of the safety rules that you chose.`,
    fix: `Change the code in ${quoted(file)}, so that it keeps the rule ${quoted(rule)}.`,
    detail: `Semgrep (${rule}) at ${file}:${line}: ${message.trim()}\nNo comment or ignore file turns this rule off.`,
    ...minorUnless(isSevere && !isForTests(file)),
  };
}

function partlyReadFinding(file: string): ScannerFinding {
  return {
    file,
    line: null,
    rule: "semgrep-partly-read",
    headline: `Semgrep can read only part of ${quoted(file)}.`,
    fix: `Write ${quoted(file)} in a form that Semgrep can read.`,
    detail: `Semgrep on ${file}: ${partlyRead}, in the old version too.`,
    standing: "minor",
  };
}
