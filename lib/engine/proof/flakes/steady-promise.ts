import type { CheckRun } from "../../../domain/goals/criterion";
import { isExcused } from "../../../domain/goals/flake";
import type { RunnablePromise } from "../../../domain/goals/promise";
import { asPromiseRun, runOnce } from "../run-checks";
import { type Judged, trialFor } from "./trial-for";
import { weighFailures } from "./weigh-failures";

/** A promise's run on the work, which is green if it failed only by chance. Either way, a flake is noted in it. */
export async function steadyPromise(
  judged: Judged,
  { id, check }: RunnablePromise,
  first: CheckRun,
  isExpected: boolean,
): Promise<CheckRun> {
  if (first.outcome !== "red") return first;
  let replayed: CheckRun | undefined;
  const trial = trialFor("proof", judged, async (checkout) => {
    // Most promises hold, so only one that has failed is worth a picture of each step.
    const run = asPromiseRun(await runOnce(checkout, check, { shown: replayed ? "nothing" : "replay" }));
    replayed ??= run;
    const { outcome } = run;
    return () => (outcome === "could-not-check" ? undefined : outcome === "green");
  });
  const last = judged.goal.attempts.at(-2)?.results?.promises.find((each) => each.id === id);
  const flake = (
    await weighFailures([id], { ...trial, wasBroken: () => isExpected || last?.run.outcome === "red" })
  ).get(id);
  if (!flake)
    return replayed?.stoppedAt?.step === first.stoppedAt?.step ? { ...first, replay: replayed?.replay } : first;
  return isExcused(flake)
    ? { outcome: "green", excerpt: "", flake, unreliable: flake === "flaky" }
    : { ...first, flake };
}
