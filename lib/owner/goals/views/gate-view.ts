import { blocks, type Finding, isGap, isMinor, kindOf, type Verdict } from "../../../domain/gates/verdict";
import { isLoss } from "../../../domain/goals/also-changed";
import { findGate, quotesReviewer } from "../../../gates/gates";
import type { Tone } from "../../../wording/activity/event-sentence";
import { leftOutSentence } from "../../../wording/goals/left-out";
import { movesKey, replaceKey } from "../../check-up/leaked-key";
import { findingDetails, verdictWords } from "./evidence-words";
import { filesLeftOut, gapsOf, type UncheckedThing } from "./gaps";
import type { GoalView } from "./goal";

/** `reviewerSays` is a model's words. */
export type FindingView = { headline: string; reviewerSays: string | null; picture?: string; pictureBefore?: string };

/** Findings that share one fate, and what that is. `more` counts those that are not listed. */
export type FindingGroup = { found: FindingView[]; more: number; next: string };

/** One gate of a goal, as the screens and the report file both say it. */
export type GateView = Pick<Verdict, "id" | "title" | "why"> & {
  tone: Tone;
  label: string;
  outcomes: FindingGroup[];
  leftOut: UncheckedThing[];
  details: string;
};

const mostFound = 5;
const mostFixes = 3;

/** `past`: the try is over and done with, so the builder has nothing left to do about it. */
export function gateView(verdict: Verdict, past = false): GateView {
  const { id, title, why, findings, headline } = verdict;
  const unchecked = findings.filter((finding) => isGap(verdict, finding));
  const judged = findings.filter((finding) => !unchecked.includes(finding));
  // A finding for the owner is first sent back, and is put to them only once its gate has stopped blocking.
  const forOwner = blocks(verdict) ? [] : judged.filter(({ standing }) => standing === "for-owner");
  const stopping = judged.filter((finding) => !isMinor(finding) && !forOwner.includes(finding));
  const listed = findGate(id)?.leavesTodos ? "If it is in work that you add, it goes on your to-do list." : "";
  const fates: [Finding[], string][] = [
    [stopping, blocks(verdict) ? sentBack(verdict, stopping, past) : "This stops nothing."],
    [unchecked, `${blocks(verdict) ? "We keep no work that we could not check. " : ""}${fixesOf(unchecked, "")}`],
    [forOwner, "This is put to you. Work with it is kept only if you allow it."],
    [judged.filter(isMinor), `This stops nothing. ${listed}`],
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
export function notCheckedIn({
  goal,
  report: { gates, notChecked },
}: Pick<GoalView, "goal" | "report">): UncheckedThing[] {
  const said = gates.flatMap(({ headline, leftOut }) => [headline, ...leftOut.map(leftOutSentence)]);
  const others = new Set(notChecked.filter((sentence) => !said.some((each) => sentence.startsWith(each))));
  const key = movesKey(goal) ? [{ sentence: "We cannot tell if the leaked key still works.", next: replaceKey }] : [];
  return [...key, ...gapsOf(gates), ...[...others].map((sentence) => ({ sentence }))];
}

function outcomeOf(verdict: Verdict, findings: Finding[], next: string): FindingGroup {
  // The final check sums up the steps, and two of them may have had the same thing said of them.
  const all = [...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values()].map((finding) => ({
    headline: finding.headline,
    reviewerSays: (quotesReviewer(verdict.id) && !isGap(verdict, finding) && finding.fix) || null,
    picture: finding.picture,
    pictureBefore: finding.pictureBefore,
  }));
  const found = [...new Map(all.map((each) => [JSON.stringify(each), each])).values()]
    .slice(0, mostFound)
    // Findings on one page may share a picture, which is shown under the last of them.
    .map((each, index, shown) =>
      shown.slice(index + 1).some(({ picture }) => picture === each.picture) ? { ...each, picture: undefined } : each,
    );
  return { found, more: all.length - found.length, next: next.trim() };
}

function sentBack({ id, fix }: Verdict, findings: Finding[], past: boolean): string {
  const order = (quotesReviewer(id) ? fix : fixesOf(findings, fix)) || fix;
  if (id === "side-effects" && findings.length > 0 && findings.every(isLoss))
    return `We sent this back once, and told the builder: ${order} What stays is shown under “What else changed”.`;
  if (!order) return "We stopped the change.";
  return past
    ? `We stopped the change, and told the builder: ${order}`
    : `We stopped the change. The builder must do this: ${order}`;
}

function fixesOf(findings: Finding[], otherwise: string): string {
  return [...new Set(findings.map(({ fix }) => fix ?? otherwise))].slice(0, mostFixes).join(" ").trim();
}
