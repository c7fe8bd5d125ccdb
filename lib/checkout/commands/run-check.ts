import type { CheckRun } from "../../domain/goals/criterion";
import type { Sandbox } from "../../sandbox/types";
import { excerpt } from "./output/excerpt";
import { outcomeOf } from "./output/outcome-of";
import { failuresOf, runTests } from "./tests/run-tests";

/** Runs one criterion's check. Red means that it ran and failed; anything less is "could not check". */
export async function runCheck(sandbox: Sandbox, command: string[], timeoutMs = 5 * 60_000): Promise<CheckRun> {
  const { run, tests } = await runTests(sandbox, command, timeoutMs);
  const outcome = outcomeOf(run, failuresOf(tests) !== "");
  if (outcome === "passed") return { outcome: "green", excerpt: "" };
  if (outcome === "failed") {
    const having = (wanted: string): number => tests?.filter(({ status }) => status === wanted).length ?? 0;
    const passed = having("passed");
    return {
      outcome: "red",
      ...(passed > 0 && { passing: passed / (passed + Math.max(1, having("failed"))) }),
      excerpt: failuresOf(tests) || excerpt(run.output) || `It ended with code ${run.exitCode}.`,
    };
  }
  const reason = { "timed-out": "The check ran out of time.", cancelled: "The check was stopped." };
  const opening =
    run.ending === "timed-out" || run.ending === "cancelled" ? reason[run.ending] : "The check could not start.";
  return { outcome: "could-not-check", excerpt: `${opening}\n${excerpt(run.output)}`.trim() };
}
