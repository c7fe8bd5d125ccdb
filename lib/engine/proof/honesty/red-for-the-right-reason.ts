import { startedNoDownload } from "../../../browser/grammar/no-download";
import { type CheckRun, type Criterion, filesOf } from "../../../domain/goals/criterion";
import type { FreshRun } from "../run-steps-check";
import { unlessBroken } from "./broken-check";

/** What a criterion's run on the old code counts as. `others` are those of its goal's other criteria. */
export function onOldCode(criterion: Criterion, run: FreshRun, others: CheckRun[], ownersWords: string): CheckRun {
  const { setUpFailed, ...ran } = run;
  if (criterion.takesOut !== undefined) return ran;
  if (criterion.check?.kind === "command") return unlessBroken(ran, filesOf(criterion.check), ownersWords);
  if (!setUpFailed) return unlessNoDownload(ran);
  // A set-up may use the very thing that the goal adds, as "a full class" does in a goal that adds booking.
  const lacking = /There is no [^“]*“([^”]+)”|has no page at “([^”]+)”|“([^”]+)” is not/.exec(ran.cause ?? "");
  const name = lacking?.slice(1).find(Boolean)?.toLowerCase();
  const wanted = [
    ownersWords,
    ...others.flatMap(({ outcome, stoppedAt }) => (outcome === "red" && stoppedAt?.sentence) || []),
  ];
  const isAdded = name !== undefined && wanted.some((words) => words.toLowerCase().includes(name));
  return isAdded ? { ...ran, outcome: "red", cause: undefined } : ran;
}

/** On code that is known to lack something, a button that plainly starts no download is that lack. */
export function unlessNoDownload(run: CheckRun): CheckRun {
  return startedNoDownload(run) ? { ...run, outcome: "red", cause: undefined } : run;
}
