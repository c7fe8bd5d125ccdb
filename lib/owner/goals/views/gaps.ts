import { isGap, kindOf, type LeftOut, type Verdict } from "../../../domain/gates/verdict";
import { isTakenForGranted } from "../../../gates/gate";
import { findGate } from "../../../gates/gates";
import { quoted } from "../../../wording/count";
import { leftOutFix, leftOutSummary } from "../../../wording/goals/left-out";
import { findingDetails } from "./evidence-words";

/** Something that was not checked. `harmless`: it is named, but few apps would have it checked. */
export type UncheckedThing = {
  sentence: string;
  next?: string;
  details?: string;
  harmless?: boolean;
  couldNotRun?: boolean;
};

const mostListed = 100;
const neverCode: LeftOut["reason"][] = ["not-text", "installed"];

/** Checks that came to no answer, then those that the app lacks, then files. Each is said once. */
export function gapsOf(verdicts: Verdict[]): UncheckedThing[] {
  const gaps = [...checksNotRun(verdicts), ...verdicts.flatMap(nothingToGoBy), ...filesLeftOut(verdicts)];
  return [...new Map(gaps.map((gap) => [gap.sentence, gap])).values()];
}

/** One line for each reason, however many files and gates share it. */
export function filesLeftOut(verdicts: Verdict[]): UncheckedThing[] {
  const all = verdicts.flatMap(({ leftOut }) => leftOut);
  return [...new Set(all.map(({ reason }) => reason))]
    .map((reason) => {
      const files = [...new Set(all.filter((each) => each.reason === reason).map(({ file }) => file))];
      const details = [...files.slice(0, mostListed), ...(files.length > mostListed ? ["…"] : [])].join("\n");
      return {
        sentence: leftOutSummary(files.map((file) => ({ file, reason }))),
        next: leftOutFix(reason),
        details: files.length > 1 ? details : undefined,
        harmless: neverCode.includes(reason),
      };
    })
    .sort((first, second) => Number(first.harmless) - Number(second.harmless));
}

/** One cause, such as a failed install, often stops several checks. */
function checksNotRun(verdicts: Verdict[]): UncheckedThing[] {
  const stopped = verdicts.flatMap((verdict) =>
    verdict.findings
      .filter((finding) => isGap(verdict, finding) && kindOf(finding) !== "left-out")
      .map((finding) => ({ title: verdict.title, finding })),
  );
  const causes = new Map(stopped.map(({ finding }) => [finding.headline, finding]));
  return [...causes.values()].slice(0, mostListed).map((finding) => {
    const titles = stopped.filter((each) => each.finding.headline === finding.headline).map(({ title }) => title);
    const named = new Intl.ListFormat("en-GB").format([...new Set(titles)].map((title) => quoted(title)));
    return {
      sentence: `${finding.headline} So we have no full answer for ${named}.`,
      next: finding.fix,
      couldNotRun: true,
      details: findingDetails([finding]),
    };
  });
}

/** A doubt with no finding behind it speaks for itself, unless it is only about files that are named anyway. */
function nothingToGoBy({ id, status, headline, findings, leftOut }: Verdict): UncheckedThing[] {
  const gate = findGate(id);
  const lacking = status === "not-applicable" && isTakenForGranted(gate);
  const doubtful = (status === "warn" || status === "could-not-check") && findings.length + leftOut.length === 0;
  return lacking || doubtful
    ? [{ sentence: headline, harmless: lacking && gate?.notApplicableMeans === "small-gap" }]
    : [];
}
