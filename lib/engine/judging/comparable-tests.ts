import type { ChangedFile } from "../../domain/goals/proposal";
import type { CommandResult, TestResult } from "../../domain/projects/command-result";

/**
 * A check that is still red is for the proof gate to report, which rejects the attempt. Among the app's own tests it
 * would read as something that the change broke.
 */
export function withoutRedChecks(
  after: CommandResult,
  before: CommandResult | undefined,
  redFiles: string[],
): CommandResult {
  const known = new Set(before?.tests?.map(({ id }) => id));
  const tests = after.tests?.filter(
    ({ id, file, status }) => status !== "failed" || known.has(id) || !redFiles.includes(file ?? ""),
  );
  if (!tests || tests.length === after.tests?.length) return after;
  return { ...after, tests, outcome: tests.some(({ status }) => status === "failed") ? "failed" : "passed" };
}

/** Tests that are gone from files that the change cut lines out of. One that is skipped, or just not run, is not among them. */
export function removedTests(
  before: CommandResult | undefined,
  after: CommandResult | undefined,
  changed: ChangedFile[],
): TestResult[] {
  const cut = changed.filter(({ linesRemoved }) => linesRemoved > 0).map(({ path }) => path);
  const remaining = new Set(after?.tests?.map(({ id }) => id));
  return (before?.tests ?? []).filter(({ id, file }) => !remaining.has(id) && cut.includes(file ?? ""));
}

export function withoutTests(result: CommandResult, ids: string[]): CommandResult {
  return { ...result, tests: result.tests?.filter(({ id }) => !ids.includes(id)) ?? null };
}
