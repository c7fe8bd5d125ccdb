import { isForTests } from "../../../analysis/secrets/place-of";
import { ok } from "../../../domain/problem";
import { quoted } from "../../../wording/count";
import { digest } from "../../commands/digest";
import { notAmong } from "../../introduced";
import { type Adapter, newHits, scanBoth, sidesOf } from "../scan";
import { minorUnless, noAddition, type ScannerFinding } from "../scanner-result";
import { partlyRead, runSemgrep, type SemgrepHit } from "./run";

export const scan: Adapter = async (scanner, subject) => {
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
