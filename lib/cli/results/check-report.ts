import { type Finding, isMinor, kindOf, type Verdict } from "../../domain/gates/verdict";
import { capitalised, count } from "../../wording/count";
import { leftOutSentence } from "../../wording/goals/left-out";
import { printable, printableLine } from "./check-printable";
import type { CheckResult } from "./check-result";

const most = { findings: 10, files: 10, detailLines: 8, detailWidth: 500 };

/** For someone who does not read code: what is wrong first, then what was not checked, then what is fine. */
export function checkReport(result: CheckResult): string {
  const having = (status: Verdict["status"]): Verdict[] => result.gates.filter((gate) => gate.status === status);
  const sections = {
    "MUST BE FIXED": having("fail").flatMap(inFull),
    "WORTH A LOOK": having("warn").flatMap(inFull),
    "NOT CHECKED": [...having("could-not-check").flatMap(inFull), ...leftOutFiles(result.gates)],
    PASSED: having("pass").map(inOneLine),
    "DID NOT APPLY": having("not-applicable").map(inOneLine),
  };
  const shown = Object.entries(sections).filter(([, lines]) => lines.length > 0);
  return [opening(result), ...shown.map(([heading, lines]) => [heading, ...lines].join("\n").trimEnd())].join("\n\n");
}

function opening({ verdict, gates }: CheckResult): string {
  const checks = (status: Verdict["status"]): number => gates.filter((gate) => gate.status === status).length;
  const endings = [
    ["fail", "failed"],
    ["could-not-check", "could not be done"],
    ["warn", "found something worth a look"],
    ["pass", "passed"],
  ] as const;
  const tally = endings
    .filter(([status]) => checks(status) > 0)
    .map(([status, ending]) => `${capitalised(count(checks(status), "check"))} ${ending}.`);
  const word = { pass: "Passed.", blocked: "Blocked.", incomplete: "Incomplete." }[verdict];
  return `${word} ${tally.join(" ") || "There was nothing for these checks to look at."}`;
}

function inOneLine({ title, headline }: Verdict): string {
  return printableLine(`  ${title}: ${headline}`);
}

function inFull(gate: Verdict): string[] {
  const findings = gate.findings.toSorted((first, second) => Number(isMinor(first)) - Number(isMinor(second)));
  const hidden = findings.length - most.findings;
  return [
    `  Check: ${gate.title} (${gate.id})`,
    `  Why it matters: ${gate.why}`,
    ...(findings.length === 0 ? [printableLine(`  - ${gate.headline}`)] : []),
    ...findings.slice(0, most.findings).flatMap((finding) => describe(finding, gate)),
    ...(hidden > 0 ? [`  ${capitalised(count(hidden, "more problem"))}: --json lists them all.`] : []),
    "",
  ];
}

function describe(finding: Finding, gate: Verdict): string[] {
  const { file, line, headline, detail, standing } = finding;
  const note = standing === "for-owner" ? " (This is yours to decide.)" : "";
  // The gate's own advice is about what it looks for, which is no help when it could not look.
  const fix = finding.fix ?? (gate.status === "could-not-check" ? "Run the check again." : gate.fix);
  const lines = printable(detail).trim().split("\n").filter(Boolean);
  return [
    printableLine(`  - ${headline}${note}`),
    ...(file ? [printableLine(`    Where: ${file}${line ? `, line ${line}` : ""}`)] : []),
    printableLine(`    What to do: ${fix}`),
    ...lines
      .slice(0, most.detailLines)
      .map((text, index) => `    ${index === 0 ? "Details:" : "        "} ${text.slice(0, most.detailWidth)}`),
    ...(lines.length > most.detailLines ? ["             …"] : []),
  ];
}

/** Each once, however many gates left it out. Those that are findings have been named already. */
function leftOutFiles(gates: Verdict[]): string[] {
  const gaps = gates.flatMap(({ findings }) => findings.filter((finding) => kindOf(finding) === "left-out"));
  const named = new Set(gaps.map(({ file }) => file));
  const files = gates.flatMap(({ leftOut }) => leftOut).filter(({ file }) => !named.has(file));
  const picturesLast = files.toSorted((a, b) => Number(a.reason === "not-text") - Number(b.reason === "not-text"));
  const sentences = [...new Set(picturesLast.map(leftOutSentence))];
  const hidden = sentences.length - most.files;
  return [
    ...sentences.slice(0, most.files).map((sentence) => printableLine(`  ${sentence}`)),
    ...(hidden > 0 ? [`  We left out ${count(hidden, "more file")}: --json lists them all.`] : []),
  ];
}
