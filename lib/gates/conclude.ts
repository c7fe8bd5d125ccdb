import { type Finding, isMinor, type LeftOut } from "../domain/gates/verdict";
import { count } from "../wording/count";
import { leftOutFix, leftOutSentence, leftOutSummary } from "../wording/goals/left-out";
import type { Judgement } from "./gate";

export type Examined = {
  findings: Finding[];
  /** How many things were looked at. With none, the gate does not apply. */
  looked: number;
  leftOut?: LeftOut[];
  /** Reasons for leaving a file out that are no gap for this gate. The files are still named. */
  harmless?: LeftOut["reason"][];
};

/** `passed` says how much was looked at. */
export type Conclusions = { passed: string; nothingToCheck: string };

/** A `gap` is never a pass and keeps nothing; a `doubt` is never a pass either; a `note` was not the gate's to read. */
const weights: Record<LeftOut["reason"], "gap" | "doubt" | "note"> = {
  "too-large": "gap",
  unreadable: "gap",
  garbled: "gap",
  link: "gap",
  minified: "gap",
  unparsed: "gap",
  bundle: "doubt",
  "partly-parsed": "doubt",
  "not-text": "note",
  "other-language": "note",
  installed: "note",
};

/** The one way from findings to a status, so that no gate can pass over a file in silence. */
export function conclude({ findings, looked, leftOut = [], harmless = [] }: Examined, words: Conclusions): Judgement {
  const weighing = (weight: string): LeftOut[] =>
    leftOut.filter(({ reason }) => (harmless.includes(reason) ? "note" : weights[reason]) === weight);
  const ranks = [
    { status: "fail", found: findings.filter((finding) => !isMinor(finding)) },
    { status: "could-not-check", found: weighing("gap").map(gapFinding) },
    { status: "warn", found: findings.filter(isMinor) },
  ] as const;
  const all = ranks.flatMap(({ found }) => found);
  const worst = ranks.find(({ found }) => found.length > 0);
  if (worst) return { status: worst.status, headline: headlineOf(worst.found), findings: all, leftOut };

  const status = weighing("doubt").length > 0 ? "warn" : looked > 0 ? "pass" : "not-applicable";
  const opening = looked > 0 ? words.passed : status === "warn" ? "" : words.nothingToCheck;
  const named = leftOutSummary([...weighing("doubt"), ...weighing("note")]);
  return { status, headline: `${opening} ${named}`.trim(), findings: [], leftOut };
}

/** The first finding speaks for all. */
export function headlineOf([first, ...others]: Finding[]): string {
  return `${first?.headline}${others.length > 0 ? ` We found ${count(others.length, "more problem")}.` : ""}`;
}

function gapFinding(leftOut: LeftOut): Finding {
  const { file, reason } = leftOut;
  const headline = leftOutSentence(leftOut);
  return { file, line: null, rule: `left-out#${reason}`, headline, detail: "", fix: leftOutFix(reason) };
}
