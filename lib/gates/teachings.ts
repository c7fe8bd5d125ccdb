import { blocks, type Finding, isMinor, kindOf, type Verdict } from "../domain/gates/verdict";
import type { Goal } from "../domain/goals/goal";
import type { Attempt } from "../domain/goals/task";
import type { Teaching } from "../domain/projects/lesson";
import { quotesReviewer } from "./gates";

const mostFiles = 5;

/** Not there yet is the ordinary state of work, and teaches nothing. Nor does a check that gave two answers. */
const ordinary = ["criterion-red", "criterion-unchecked", "no-change", "unreliable"];

/** A lesson is verified twice over: a gate stopped the fault, and a later try at the same task passed every gate. */
export function teachingsOf({ id: goalId, attempts }: Pick<Goal, "id" | "attempts">): Teaching[] {
  const wasMended = ({ task, number, tree }: Attempt): boolean =>
    attempts.some(
      // The very same files that pass later were stopped by chance.
      (later) =>
        later.task === task && later.number > number && later.state === "kept" && (!tree || later.tree !== tree),
    );
  const teachings = new Map<string, Teaching>();
  for (const attempt of attempts.filter(wasMended)) {
    for (const { verdict, finding } of faultsOf(attempt)) {
      const cause = `${verdict.id}/${kindOf(finding)}`;
      const { tries = [], files = [] } = teachings.get(cause)?.source ?? {};
      const source = {
        goalId,
        tries: [...new Set([...tries, attempt.number])],
        files: [...new Set([...files, ...(finding.file === null ? [] : [finding.file])])].slice(0, mostFiles),
      };
      teachings.set(cause, {
        cause,
        gate: verdict.id,
        title: verdict.title,
        advice: adviceOn(verdict, finding),
        source,
      });
    }
  }
  return [...teachings.values()];
}

function faultsOf({ verdicts }: Attempt): { verdict: Verdict; finding: Finding }[] {
  return verdicts
    .filter((verdict) => blocks(verdict) && verdict.status === "fail")
    .flatMap((verdict) => verdict.findings.map((finding) => ({ verdict, finding })))
    .filter(({ finding }) => !isMinor(finding) && !ordinary.includes(kindOf(finding)))
    .filter(({ finding }) => /^[\w@/.:-]{1,60}$/.test(kindOf(finding)));
}

/** A reviewer's `fix` is a model's words, and so may be whatever another gate quotes. Neither is handed down. */
function adviceOn({ id, fix: general }: Verdict, finding: Finding): string {
  const own = quotesReviewer(id)
    ? finding.headline.replace(/, in “.*/s, ".")
    : kindOf(finding) === "looks"
      ? undefined
      : finding.fix;
  return own && !own.includes("“") ? own : general;
}
