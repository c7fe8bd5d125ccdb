import { mergeResults } from "../../../checkout/commands/merge-results";
import { unfinishedRunId } from "../../../checkout/commands/tests/unfinished-run";
import { kindOf } from "../../../domain/gates/verdict";
import { isExcused } from "../../../domain/goals/flake";
import type { CommandResult, TestResult } from "../../../domain/projects/command-result";
import { digest } from "../../../gates/commands/digest";
import type { GoalCheckout } from "../../goal-checkout";
import { steadyNames } from "./steady-names";
import { findingsOf, isUnderSuspicion, type Judged, trialFor } from "./trial-for";
import { runsToClear, weighFailures } from "./weigh-failures";

/** Stands for a run that fails with no one test to blame. */
const wholeRun = "::the whole run";

type Runs = { before: CommandResult | undefined; first: CommandResult; putBack: () => Promise<void> };

/** The run of the app's tests on the work, with what failed by chance counted as passed, and noted. */
export async function steadyTests(judged: Judged, { before, first, putBack }: Runs): Promise<CommandResult> {
  const reruns: CommandResult[] = [];
  const runOn = async (checkout: GoalCheckout): Promise<CommandResult | undefined> => {
    if (checkout === judged.checkout) await putBack();
    const test = await runTests(checkout);
    if (test && checkout === judged.checkout) reruns.push(test);
    return test;
  };
  const named = await steadyNames(before, first, () => runOn(judged.checkout));
  let run = named;
  const wanted = isUnderSuspicion("tests", judged) ? runsToClear : 1;
  for (let done = 1; done < wanted && newlyFailing(before, run).length === 0; done++)
    run = (await runOn(judged.checkout)) ?? run;
  const ids = newlyFailing(before, run);
  if (ids.length === 0) return named;

  const last = findingsOf("tests", { attempts: judged.goal.attempts.slice(-2, -1), finalCheck: null });
  const flakes = await weighFailures(ids, {
    ...trialFor("tests", judged, (checkout) => runOn(checkout).then((result) => (id) => passedIn(result, id))),
    wasBroken: (id) =>
      last.some((each) => (id === wholeRun ? kindOf(each) === "broke" : each.rule === `broken#${digest(id)}`)),
  });
  if (flakes.size === 0) return run;
  const noted = [...flakes].map(([id, flake]) => ({
    id,
    flake,
    name: run.tests?.find((test) => test.id === id)?.name ?? null,
  }));
  const excused = ids.filter((id) => isExcused(flakes.get(id)));
  return { ...withPasses(run, excused, reruns), flakes: noted };
}

/** A test that failed by chance at the baseline would count as failing already, and guard nothing. */
export async function steadyBaseline(checkout: GoalCheckout, first: CommandResult): Promise<CommandResult> {
  const again = first.outcome === "failed" ? await runTests(checkout) : undefined;
  if (!again) return first;
  if (again.outcome === "passed") return again;
  const failed = failuresIn(first).map(({ id }) => id);
  return withPasses(
    first,
    failed.filter((id) => passedIn(again, id)),
    [again],
  );
}

async function runTests(checkout: GoalCheckout): Promise<CommandResult | undefined> {
  return mergeResults(await checkout.runCommands(["test"])).test;
}

function newlyFailing(before: CommandResult | undefined, after: CommandResult): string[] {
  const failed = failuresIn(after).filter(({ id }) => id !== unfinishedRunId);
  if (failed.length > 0) return failed.map(({ id }) => id).filter((id) => passedIn(before, id));
  return before?.outcome === "passed" && after.outcome === "failed" ? [wholeRun] : [];
}

function passedIn(result: CommandResult | undefined, id: string): boolean | undefined {
  const status = id === wholeRun ? result?.outcome : result?.tests?.find((test) => test.id === id)?.status;
  return status === "passed" || status === "failed" ? status === "passed" : undefined;
}

/** Once no test fails, the outcome is that of a run in which none did, since a script may have more steps after its tests. */
function withPasses(run: CommandResult, ids: string[], reruns: CommandResult[]): CommandResult {
  if (ids.length === 0) return run;
  if (ids.includes(wholeRun)) return reruns.find(({ outcome }) => outcome === "passed") ?? run;
  const tests = (run.tests ?? []).map(
    (test): TestResult => (ids.includes(test.id) ? { ...test, status: "passed", message: undefined } : test),
  );
  if (tests.some(({ status }) => status === "failed")) return { ...run, tests };
  return reruns.find((each) => each.tests && failuresIn(each).length === 0) ?? { ...run, tests, outcome: "passed" };
}

function failuresIn({ tests }: CommandResult): TestResult[] {
  return (tests ?? []).filter(({ status }) => status === "failed");
}
