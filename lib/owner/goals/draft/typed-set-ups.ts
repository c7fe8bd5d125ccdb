import { isDeepStrictEqual } from "node:util";
import { stepFaultWords } from "../../../browser/grammar/step-fault";
import { tidySteps } from "../../../browser/grammar/typed-steps";
import { setUpsNamedIn } from "../../../browser/set-ups/named-set-ups";
import { setUpFaults } from "../../../browser/set-ups/set-up-faults";
import { type CheckSetUp, isSameName } from "../../../domain/goals/check-set-up";
import type { Criterion } from "../../../domain/goals/criterion";
import type { Goal } from "../../../domain/goals/goal";
import { limits } from "../../../domain/goals/limits";
import { plainStepsOf } from "../../../domain/goals/step-drafting";
import { fail, ok, type Result } from "../../../domain/problem";
import { knownSetUps } from "../../../engine/proof/sample";
import { quoted } from "../../../wording/count";

export type TypedSetUp = { name: string; steps: string };
type Listed = Pick<Goal, "projectId" | "criteria" | "setUps">;

/** The goal's set-ups with the owner's steps. Changing one of a promise's changes it for this goal alone. */
export async function withTypedSetUps(goal: Listed, typed: TypedSetUp[]): Promise<Result<Omit<Listed, "projectId">>> {
  const tooLong = typed.find(({ steps }) => steps.length > limits.setUpSteps * limits.stepCharacters);
  if (tooLong) return fail(`The set-up ${quoted(tooLong.name)} is too long.`, "Split it in two.");
  const known = await knownSetUps(goal);
  const changed = typed.slice(0, limits.setUps).flatMap(({ name, steps: text }): CheckSetUp[] => {
    const [old, steps] = [known.find((each) => isSameName(each.name, name)), tidySteps(text)];
    return isDeepStrictEqual(steps, tidySteps(old?.steps.join("\n") ?? "")) ? [] : [{ name, ...old, steps }];
  });
  const isChanged = ({ name }: CheckSetUp): boolean => changed.some((each) => isSameName(each.name, name));
  // A trial speaks only for the steps that were run.
  const criteria = goal.criteria.map((each) =>
    each.beforeCommit === null && setUpsNamedIn(plainStepsOf(each), known).some(isChanged)
      ? { ...each, before: null }
      : each,
  );
  return ok({ criteria, setUps: [...goal.setUps.filter((each) => !isChanged(each)), ...changed] });
}

/** Refuses the first set-up that is missing, is not understood, or starts with itself. */
export async function checkSetUps(goal: Listed, criteria: Criterion[]): Promise<Result> {
  const known = await knownSetUps(goal);
  for (const criterion of criteria) {
    const [fault] = setUpFaults(plainStepsOf(criterion), known);
    if (fault) return fail(`The set-up for ${quoted(criterion.text, 60)} needs a change.`, stepFaultWords(fault));
  }
  return ok();
}
