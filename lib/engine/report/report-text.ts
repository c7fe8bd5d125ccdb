import { uncoveredWords } from "../../wording/goals/uncovered";
import type { Report } from "./report";

/** The report as plain text, for the command line. */
export function reportText(report: Report): string {
  const caught = report.caught.flatMap(({ attempt, verdicts }) =>
    verdicts.map(({ headline }) => `Try ${attempt}: ${headline}`),
  );
  const checked = report.gates.filter(({ status }) => status === "pass" || status === "fail");
  const warnings = report.gates
    .filter(({ status, headline }) => status === "warn" && !report.notChecked.includes(headline))
    .flatMap(({ headline, findings }) => (findings.length > 1 ? findings.map((each) => each.headline) : headline));
  return [
    `Goal: ${report.goal}`,
    [report.status.sentence, report.next].filter(Boolean).join(" "),
    report.scripted && "This was practice: the builder followed a script. The checks were real.",
    section(
      "What you asked for",
      report.criteria.map(({ label, text, sentence, steps }) =>
        [`${label}: ${text}`, sentence, ...steps.map((step, index) => `${index + 1}. ${step}`)].join("\n  "),
      ),
    ),
    section(`${uncoveredWords.title} ${uncoveredWords.after}`, report.uncovered),
    section(
      "What else changed",
      report.alsoChanged.map(({ sentence }) => sentence),
    ),
    section(
      `Your earlier promises. ${report.promises.sentence}`,
      report.promises.each.map(({ label, text, changedLines: { old = [], fresh = [] } = {} }) =>
        [`${label}: ${text}`, ...old.map((line) => `Was: ${line}`), ...fresh.map((line) => `Now: ${line}`)].join(
          "\n  ",
        ),
      ),
    ),
    section("What the builder told you, in its own words", report.builderSaid),
    section("What the checks caught", caught),
    section("Worth knowing", warnings),
    section(
      "What was checked",
      checked.map(({ headline }) => headline),
    ),
    section("What was not checked", report.notChecked),
    report.cost,
  ]
    .filter(Boolean)
    .join("\n\n");
}

function section(title: string, lines: string[]): string {
  return lines.length === 0 ? "" : [title, ...lines.map((line) => `- ${line}`)].join("\n");
}
