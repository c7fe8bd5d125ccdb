import { blocks, type Finding, isMinor, kindOf, type Verdict } from "../../model/verdict";
import type { Tone } from "../../words/event-sentence";
import type { Report } from "../../words/report";
import { isGap } from "../check-up/faults";
import { findingDetails, verdictWords } from "./evidence-words";
import { filesLeftOut, type Gap, gapsOf } from "./gaps";

/** `reviewerSays` is a model's words. */
export type Found = { headline: string; reviewerSays: string | null };

/** Findings that share one fate, and what that is. `more` counts those that are not listed. */
export type Outcome = { found: Found[]; more: number; next: string };

/** One gate of a goal, as the screens and the report file both say it. */
export type GateView = Pick<Verdict, "id" | "title" | "why"> & {
  tone: Tone;
  label: string;
  outcomes: Outcome[];
  leftOut: Gap[];
  details: string;
};

const mostFound = 5;
const mostFixes = 3;

/** `past`: the try is over and done with, so the builder has nothing left to do about it. */
export function gateView(verdict: Verdict, past = false): GateView {
  const { id, title, why, findings, headline } = verdict;
  const unchecked = findings.filter((finding) => isGap(verdict, finding));
  const judged = findings.filter((finding) => !unchecked.includes(finding));
  const stopping = judged.filter(({ standing }) => standing === undefined);
  const forOwner = judged.filter(({ standing }) => standing === "for-owner");
  const fates: [Finding[], string][] = [
    [stopping, blocks(verdict) ? sentBack(verdict, stopping, past) : "This stops nothing."],
    [unchecked, `${blocks(verdict) ? "We keep no work that we could not check. " : ""}${fixesOf(unchecked, "")}`],
    [forOwner, "We put this to you. It is kept only if you allow it."],
    [judged.filter(isMinor), "This stops nothing. If it is in work that you add, it goes on your to-do list."],
  ];
  const outcomes = fates.filter(([some]) => some.length > 0).map(([some, next]) => outcomeOf(verdict, some, next));
  const alone = { found: [{ headline, reviewerSays: null }], more: 0 };
  const onlyForOwner = forOwner.length > 0 && stopping.length + unchecked.length === 0;
  // A headline with no findings names the files itself, and so does each finding about a file.
  const named = new Set(findings.filter((each) => kindOf(each) === "left-out").map(({ file }) => file));
  const leftOut = findings.length > 0 ? verdict.leftOut.filter(({ file }) => !named.has(file)) : [];
  return {
    id,
    title,
    why,
    ...(onlyForOwner ? { tone: "attention", label: "Your choice" } : verdictWords[verdict.status]),
    outcomes: outcomes.length > 0 ? outcomes : [{ ...alone, next: blocks(verdict) ? sentBack(verdict, [], past) : "" }],
    leftOut: filesLeftOut([{ ...verdict, leftOut }]),
    details: findingDetails(findings),
  };
}

/** What the gates missed, then what no gate looks at. A warning is a finding, and is shown with its gate. */
export function notCheckedIn({ gates, notChecked }: Report): Gap[] {
  const others = new Set(notChecked.filter((sentence) => !gates.some(({ headline }) => headline === sentence)));
  return [...gapsOf(gates), ...[...others].map((sentence) => ({ sentence }))];
}

function outcomeOf(verdict: Verdict, findings: Finding[], next: string): Outcome {
  const all = findings.map((finding) => ({
    headline: finding.headline,
    reviewerSays: (verdict.id === "review" && !isGap(verdict, finding) && finding.fix) || null,
  }));
  const found = [...new Map(all.map((each) => [JSON.stringify(each), each])).values()].slice(0, mostFound);
  return { found, more: all.length - found.length, next: next.trim() };
}

function sentBack({ id, fix }: Verdict, findings: Finding[], past: boolean): string {
  const order = (id === "review" ? fix : fixesOf(findings, fix)) || fix;
  if (!order) return "We stopped the change.";
  return past
    ? `We stopped the change, and told the builder: ${order}`
    : `We stopped the change. The builder must do this: ${order}`;
}

function fixesOf(findings: Finding[], otherwise: string): string {
  return [...new Set(findings.map(({ fix }) => fix ?? otherwise))].slice(0, mostFixes).join(" ").trim();
}
