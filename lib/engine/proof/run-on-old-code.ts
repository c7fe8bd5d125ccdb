import { enteredAndNamed } from "../../browser/grammar/entered-texts";
import { readSteps } from "../../browser/grammar/read-steps";
import type { Check, Criterion } from "../../domain/goals/criterion";
import { activeCriteria, type Goal } from "../../domain/goals/goal";
import { saysKept, saysSentOn } from "../../domain/goals/words/says-kept";
import type { GoalCheckout } from "../goal-checkout";
import { required } from "../step";
import { onOldCode } from "./honesty/red-for-the-right-reason";
import { runChecks } from "./run-checks";
import type { FreshRun } from "./run-steps-check";
import { knownSetUps } from "./sample";
import { wholeCheck } from "./whole-check";

/**
 * Gives each criterion its run from before the work: on `commit`, unless it has a version of its own. Its steps are given all
 * that they name, and are not changed after this. The checkout is left untidy.
 */
export async function runOnOldCode(
  checkout: GoalCheckout,
  goal: Goal,
  criteria: Criterion[],
  commit: string,
): Promise<Criterion[]> {
  const named = { setUps: await knownSetUps(goal), files: goal.files };
  const complete = ({ text, check, takesOut }: Criterion): Check => {
    if (check?.kind !== "steps" || takesOut !== undefined) return required(check, "check");
    const mustKeep = saysKept(text, check.steps) || undefined;
    const mustHold = mustKeep && enteredAndNamed(text, readSteps(check.steps).steps);
    return { ...wholeCheck(check, named), mustKeep, mustHold, mustSend: mustKeep && saysSentOn(text) };
  };
  const toRun = criteria.map((given) => {
    const check = complete(given);
    const criterion = { ...given, check, beforeCommit: given.beforeCommit ?? commit };
    return { criterion, check, takesOut: given.takesOut, shown: "replay" as const };
  });
  // Steps share a start of the app. A command runs alone, so that none is red only because of another's files.
  const batchOf = ({ criterion, check }: (typeof toRun)[number]): string | number =>
    check.kind === "steps" ? criterion.beforeCommit : criterion.number;

  const tried: { criterion: Criterion; now: FreshRun }[] = [];
  for (const key of new Set(toRun.map(batchOf))) {
    const batch = toRun.filter((each) => batchOf(each) === key);
    await checkout.reset(required(batch[0], "check").criterion.beforeCommit);
    tried.push(...(await runChecks(checkout, batch)));
  }
  const runs = [...tried.map(({ now }) => now), ...activeCriteria(goal).flatMap(({ before }) => before ?? [])];
  const ownersWords = [goal.text, ...activeCriteria(goal).map(({ text }) => text)].join("\n");
  return tried
    .map(({ criterion, now }) => ({ ...criterion, before: onOldCode(criterion, now, runs, ownersWords) }))
    .sort((one, other) => one.number - other.number);
}
