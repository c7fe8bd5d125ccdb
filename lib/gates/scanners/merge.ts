import { type Finding, isMinor, isNoAnswer } from "../../domain/gates/verdict";
import type { Problem, Result } from "../../domain/problem";
import { redactAll } from "../../domain/secrets/redact-all";
import { count, quoted } from "../../wording/count";
import { leftOutSentence, leftOutSummary } from "../../wording/goals/left-out";
import { headlineOf } from "../conclude";
import type { Judgement } from "../gate";
import type { Scanner } from "./scanner";
import { noAddition, type ScannerFinding, type ScannerResult } from "./scanner-result";

type Status = Judgement["status"];

const worstFirst: Status[] = ["fail", "could-not-check", "warn", "pass", "not-applicable"];

/** The worse of the two answers stands, and every finding of ours is kept. */
export function merge(ours: Judgement, scanner: Scanner, result: Result<ScannerResult>): Judgement {
  const addition = result.ok ? result.value : noAddition;
  const gaps = result.ok
    ? addition.unread.map((each) => unreadFinding(scanner, each))
    : [failureFinding(scanner, result.problem)];
  const found = addition.findings
    .filter((finding) => !ours.findings.some((own) => covers(own, finding)))
    .map(({ endLine: _, ...finding }) => finding);
  const theirs = redactAll(withoutRepeats([...found, ...gaps]));
  if (theirs.length === 0 && addition.read.length === 0) return ours;

  const read = new Set(addition.read);
  const leftOut = (ours.leftOut ?? []).filter(({ file, reason }) => reason !== "other-language" || !read.has(file));
  const rank = (finding: Finding): number => worstFirst.indexOf(statusOf(finding));
  const findings = [...ours.findings, ...theirs].sort((a, b) => rank(a) - rank(b));
  const statuses = [ours.status, ...theirs.map(statusOf)];
  const status = worstFirst.find((each) => each === "pass" || statuses.includes(each)) ?? "pass";

  if (theirs.some((finding) => statusOf(finding) === status)) {
    const headline = headlineOf(findings.filter((finding) => statusOf(finding) === status));
    return { status, headline, findings, leftOut };
  }
  if (findings.length > 0 || (status !== "pass" && status !== "warn")) return { ...ours, findings, leftOut };
  const sentences = [...openingOf(ours, scanner, read.size), addition.caveat, leftOutSummary(leftOut)];
  return { status, headline: sentences.filter(Boolean).join(" "), findings, leftOut };
}

function statusOf(finding: Finding): Status {
  if (isMinor(finding)) return "warn";
  return isNoAnswer(finding) ? "could-not-check" : "fail";
}

/** A note of ours does not stand in for a finding that stops the work. */
function covers(own: Finding, { file, line, endLine, ...theirs }: ScannerFinding): boolean {
  if (own.file !== file || own.line === null || line === null) return false;
  return (
    own.line >= line && own.line <= Math.max(line, endLine ?? line) && (!isMinor(own) || theirs.standing === "minor")
  );
}

/** A fault that stops the work is named at each of its lines. For the rest, once a file is enough. */
function withoutRepeats(findings: Finding[]): Finding[] {
  const seen = new Set<string>();
  return findings.filter((finding) => {
    const key = JSON.stringify([finding.file, finding.rule, isMinor(finding) || finding.line]);
    return !seen.has(key) && seen.add(key);
  });
}

/** Our own headline, less its list of files left out, which the scanner may have shortened. */
function openingOf({ status, headline, leftOut = [] }: Judgement, { name }: Scanner, read: number): string[] {
  if (status === "not-applicable") return [`${name} read ${count(read, "file")}, and found nothing to stop for.`];
  const list = leftOut.map((each) => headline.indexOf(leftOutSentence(each))).find((index) => index >= 0);
  return [headline.slice(0, list).trim(), `We used ${name} too, on ${count(read, "file")}.`];
}

function failureFinding({ id }: Scanner, { cause, next, details = "" }: Problem): Finding {
  return { file: null, line: null, rule: `could-not-check#${id}`, headline: cause, detail: details, fix: next };
}

function unreadFinding({ id, name }: Scanner, { file, reason }: ScannerResult["unread"][number]): Finding {
  return {
    file,
    line: null,
    rule: `could-not-check#${id}`,
    headline: `${name} could not read all of ${quoted(file)}.`,
    detail: `${name} on ${file}: ${reason}. If the file is valid, it may be too large for the scanner, or use syntax newer than the scanner or its Python.`,
    fix: `Write ${quoted(file)} in a form that ${name} can read.`,
  };
}
