import type { Finding, PagePair, Verdict } from "../../../domain/gates/verdict";
import type { CheckRun } from "../../../domain/goals/criterion";
import type { ChangedFile } from "../../../domain/goals/proposal";
import type { AlsoChanged } from "../../../engine/report/report-changes";
import type { CriterionReport } from "../../../engine/report/report-criterion";
import type { Tone } from "../../../wording/activity/event-sentence";
import { harmRank } from "../../check-up/harm-order";

type Labelled = { tone: Tone; label: string };

/** Worst first, which is the order that gates are shown in. */
export const verdictWords: Record<Verdict["status"], Labelled> = {
  fail: { tone: "bad", label: "Failed" },
  "could-not-check": { tone: "attention", label: "Could not check" },
  warn: { tone: "attention", label: "Warning" },
  "not-applicable": { tone: "neutral", label: "Not checked" },
  pass: { tone: "good", label: "Passed" },
};

export const scriptedSentence = "This is practice. The builder follows a script and is not an AI. The checks are real.";

export function worstFirst(verdicts: Verdict[]): Verdict[] {
  const order = Object.keys(verdictWords);
  return verdicts.toSorted(
    (first, second) =>
      order.indexOf(first.status) - order.indexOf(second.status) || harmRank(first.id) - harmRank(second.id),
  );
}

/** It has nothing to tell the owner, and is folded away. */
export function isQuiet({ status }: Verdict): boolean {
  return status === "pass" || status === "not-applicable";
}

export function runWords(run: CheckRun | null, when: "before" | "after"): Labelled {
  if (!run) return { tone: "neutral", label: "Not yet" };
  if (run.unreliable) return { tone: "attention", label: "Unreliable" };
  if (run.outcome === "could-not-check") return { tone: "attention", label: "Could not check" };
  if (run.outcome === "red") return { tone: "bad", label: when === "before" ? "Failed" : "Fails" };
  return { tone: "good", label: when === "before" ? "Passed" : "Passes" };
}

export function criterionDetails({ command, before, after, latestTry }: CriterionReport): string {
  return [
    command && `Command: ${command}`,
    before?.excerpt && `Before:\n${before.excerpt}`,
    after?.excerpt && `After:\n${after.excerpt}`,
    latestTry?.excerpt && `Latest try:\n${latestTry.excerpt}`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

/** A page stays light however much was found. The builder is given all of it. */
const mostDetails = 20;
const longestDetail = 3000;

export function findingDetails(findings: Finding[]): string {
  const shown = findings.slice(0, mostDetails).map(({ file, line, detail }) => {
    const text = detail.length > longestDetail ? `${detail.slice(0, longestDetail)}…` : detail;
    return file ? `${file}${line ? `:${line}` : ""}\n${text}` : text;
  });
  const rest = findings.length - shown.length;
  return [...shown, ...(rest > 0 ? [`… and ${rest} more`] : [])].join("\n\n");
}

export function fileDetails(files: ChangedFile[]): string {
  return files
    .map(({ path, change, linesAdded, linesRemoved }) => `${path}: ${change}, +${linesAdded} −${linesRemoved}`)
    .join("\n");
}

export function alsoChangedLead(changes: AlsoChanged[]): string {
  const marked = changes.some(({ before, after }) => before ?? after) ? " The pictures mark each place." : "";
  return `We compared your app before and after the work. Your list does not call for these.${marked}`;
}

export function pagePairWords({ page, seenBy }: PagePair): string {
  return `${page === "/" ? "The home page" : `The page ${page}`}${seenBy ? `, signed in as ${seenBy}` : ""}`;
}
