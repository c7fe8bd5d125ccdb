import { readLogNote, withoutLogNote } from "../../checkout/commands/output/log-note";
import { steadyText } from "../../checkout/commands/output/steady-text";
import type { Finding } from "../../domain/gates/verdict";
import type { CommandResult, Diagnostic } from "../../domain/projects/command-result";
import { capitalised, count, quoted } from "../../wording/count";
import type { Judgement } from "../gate";
import { notAmong } from "../introduced";
import { digest } from "./digest";

/** What a gate that rests on one of the project's commands says in each case. */
export type CommandWording = {
  /** The command as the subject of a sentence: "the style check". */
  subject: string;
  /** One of its complaints: "style problem". */
  problem: string;
  absent: string;
  passed: string;
  /** For a check-up, which has no earlier version to compare with. */
  failing: string;
  broke: string;
  /** For a command that gives up at a problem, so that an old one leaves the rest unchecked. */
  stillBroken?: string;
};

/** Holds against the change only what the command did not complain of before. */
export function judgeCommand(
  before: CommandResult | undefined,
  after: CommandResult | undefined,
  wording: CommandWording,
): Judgement {
  if (!after) return withoutResult(before, wording);
  if (after.outcome === "passed") return { status: "pass", headline: wording.passed, findings: [] };
  if (after.outcome !== "failed") return couldNotCheck(after, wording);

  const added = newDiagnostics(before?.outcome === "failed" ? before.diagnostics : [], after.diagnostics);
  // With no result from before, old problems cannot be told from new ones.
  if (before && before.outcome !== "passed" && before.outcome !== "failed") {
    const headline = `${capitalised(wording.subject)} did not pass. It could not run before, so we cannot tell if this change is why.`;
    return { status: "could-not-check", headline, findings: [wholeCommand("no-baseline", headline, after)] };
  }
  if (added.length > 0) {
    const headline = `This change adds ${count(added.length, wording.problem)}.`;
    return { status: "fail", headline, findings: added.map((each) => finding(each, wording)) };
  }
  const hosts = readLogNote(after.excerpt)?.unreachedHosts ?? [];
  if (before?.outcome !== "failed") {
    const headline = hosts.length > 0 ? `${wording.broke} It now needs to reach ${hostNames(hosts)}.` : wording.broke;
    return { status: "fail", headline, findings: [wholeCommand("broke", headline, after)] };
  }
  if (hosts.length > 0 && sameOutput(before, after)) return offline(after, hosts, wording);
  if (after.diagnostics.length > 0 && !readLogNote(after.excerpt)?.partial) {
    const { stillBroken } = wording;
    if (stillBroken) {
      return { status: "warn", headline: stillBroken, findings: [wholeCommand("still-failing", stillBroken, after)] };
    }
    const old = count(after.diagnostics.length, `older ${wording.problem}`);
    const known = before.otherLines;
    if (known && after.otherLines?.some((line) => !known.includes(line))) {
      const headline = `Your app still has ${old}. ${capitalised(wording.subject)} now says more than we can read, so we could not check it in full.`;
      return {
        status: "warn",
        headline,
        findings: [{ ...wholeCommand("could-not-check", headline, after), standing: "minor" }],
      };
    }
    return passUnlessCutShort(`This change adds no ${wording.problem}s. Your app still has ${old}.`, after, wording);
  }
  if (sameOutput(before, after)) {
    const headline = `${capitalised(wording.subject)} did not pass before this change, and still does not. An old fault can hide a new one, so we could not check this.`;
    return { status: "warn", headline, findings: [wholeCommand("still-failing", headline, after)] };
  }
  const headline = `${capitalised(wording.subject)} did not pass before this change, and now fails in a different way.`;
  return { status: "fail", headline, findings: [wholeCommand("fails-differently", headline, after)] };
}

/** In `mocha && tsd`, an old failure in the first step leaves the second unchecked. */
export function passUnlessCutShort(passed: string, after: CommandResult, { subject }: CommandWording): Judgement {
  if (after.outcome !== "failed" || !after.unreached?.length) return { status: "pass", headline: passed, findings: [] };
  const headline = `${capitalised(subject)} has more steps, and an old fault can keep them from running. So we could not check them.`;
  const detail = `$ ${after.command}\nMay not have run: ${after.unreached.join(" && ")}`;
  const fix = "Mend the old fault, so that all the steps run.";
  const gap: Finding = { file: null, line: null, rule: "could-not-check", headline, detail, fix, standing: "minor" };
  return { status: "warn", headline, findings: [gap] };
}

/** A check-up holds every complaint against the app. */
export function judgeAlone(result: CommandResult | undefined, wording: CommandWording): Judgement {
  if (result?.outcome !== "failed") return judgeCommand(undefined, result, wording);
  const note = readLogNote(result.excerpt);
  if (note?.isOnlyOffline) return offline(result, note.unreachedHosts, wording);
  const failedTests = (result.tests ?? []).filter(({ status }) => status === "failed");
  const findings = [
    ...result.diagnostics.map((each) => finding(each, wording, "a")),
    ...failedTests.map(({ id, name, file, message }) => ({
      file,
      line: null,
      rule: `failing#${digest(id)}`,
      headline: `A test fails: ${quoted(name)}.`,
      detail: [name, message].filter(Boolean).join("\n"),
    })),
  ];
  const headline = wording.failing;
  return {
    status: "fail",
    headline,
    findings: findings.length > 0 ? findings : [wholeCommand("fails", headline, result)],
  };
}

/** The app's code runs with no network, so this says nothing of the app. */
function offline(result: CommandResult, hosts: string[], { subject }: CommandWording): Judgement {
  const headline = `${capitalised(subject)} could not be checked offline. It needs to reach ${hostNames(hosts)}.`;
  const fix = "To have it checked, allow that site in this project's settings.";
  const rule = `offline#${digest(hosts.join())}`;
  return { status: "warn", headline, findings: [{ ...wholeCommand("offline", headline, result), rule, fix }] };
}

function hostNames(hosts: string[]): string {
  return new Intl.ListFormat("en").format(hosts.map((host) => quoted(host)));
}

function withoutResult(before: CommandResult | undefined, { subject, absent }: CommandWording): Judgement {
  return before
    ? { status: "could-not-check", headline: `${capitalised(subject)} was not run on this change.`, findings: [] }
    : { status: "not-applicable", headline: absent, findings: [] };
}

function couldNotCheck(result: CommandResult, { subject }: CommandWording): Judgement {
  const what = result.outcome === "timed-out" ? "took too long, so we stopped it" : "could not be started";
  const headline = `${capitalised(subject)} ${what}.`;
  return { status: "could-not-check", headline, findings: [wholeCommand(result.outcome, headline, result)] };
}

/** Counted, so that a second copy of an old complaint is new. Line numbers play no part. */
function newDiagnostics(before: Diagnostic[], after: Diagnostic[]): Diagnostic[] {
  const key = ({ file, rule, message }: Diagnostic): string => `${file}\n${rule}\n${steadyText(message)}`;
  return notAmong(after, before, key).added;
}

function sameOutput(before: CommandResult, after: CommandResult): boolean {
  return gist(before) === gist(after);
}

function gist({ excerpt }: CommandResult): string {
  return readLogNote(excerpt)?.fingerprint ?? steadyText(excerpt);
}

/** The rule carries a digest of the tool's own words, so that two faults differ while the headline stays plain. */
function finding({ file, line, rule, message }: Diagnostic, { problem }: CommandWording, article = "a new"): Finding {
  const place = [file, line].filter((part) => part !== null).join(":");
  return {
    file,
    line,
    rule: `${rule ?? "error"}#${digest(steadyText(message))}`,
    headline: file ? `There is ${article} ${problem} in ${quoted(file)}.` : `There is ${article} ${problem}.`,
    detail: [place, rule, message].filter(Boolean).join(" "),
  };
}

function wholeCommand(rule: string, headline: string, { command, excerpt }: CommandResult): Finding {
  // Not the whole log, whose count of files or tests can change while the fault stays the same.
  const fault = steadyText(withoutLogNote(excerpt));
  return {
    file: null,
    line: null,
    rule: `${rule}#${digest(fault)}`,
    headline,
    detail: `$ ${command}\n${excerpt}`.trim(),
  };
}
