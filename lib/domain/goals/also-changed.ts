import { type Finding, kindOf, type Verdict } from "../gates/verdict";
import { isByEye } from "./criterion";
import { activeCriteria, type Goal } from "./goal";
import { followedPromises } from "./promise";
import type { ToJudge } from "./proposal";

export function sideEffectsIn(verdicts: Verdict[]): Verdict | undefined {
  return verdicts.find(({ id }) => id === "side-effects");
}

/** What changed beyond what the goal asked, and stays. */
export function alsoChangedIn(verdicts: Verdict[]): Finding[] {
  return sideEffectsIn(verdicts)?.findings.filter(({ standing }) => standing === "for-owner") ?? [];
}

/** The builder is told of these once. */
export function isLoss(finding: Finding): boolean {
  return /^(gone|looks-different)$/.test(kindOf(finding));
}

export function isOfDatabase(finding: Finding): boolean {
  return kindOf(finding) === "database-shape";
}

/** Null when the finished work leaves nothing to the owner's own eyes, so that a rule of theirs may add it. */
export function leftToJudge(goal: Goal): ToJudge | null {
  const changes = alsoChangedIn(goal.finalCheck?.verdicts ?? []).filter((finding) => !isOfDatabase(finding));
  const left = {
    byEye: activeCriteria(goal).flatMap((criterion) => (isByEye(criterion) ? criterion.text : [])),
    alsoChanged: changes.map(({ headline }) => headline),
    followed: followedPromises(goal).map(({ text }) => text),
  };
  return Object.values(left).some(({ length }) => length > 0) ? left : null;
}
