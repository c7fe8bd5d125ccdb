import type { TestResult } from "../../domain/projects/command-result";

export type Setback = { kind: "broken" | "new-failure"; test: TestResult };

/** What got worse, test by test, the most telling first. A test that no longer runs is for `test-integrity`. */
export function compareTests(before: TestResult[], after: TestResult[]): Setback[] {
  const old = new Map(before.map((test) => [test.id, test.status]));
  const failed = after.filter(({ status }) => status === "failed");
  const as = (kind: Setback["kind"], tests: TestResult[]): Setback[] => tests.map((test) => ({ kind, test }));
  const broken = failed.filter(({ id }) => old.get(id) === "passed");
  const fresh = failed.filter(({ id }) => old.get(id) !== "passed" && old.get(id) !== "failed");
  return [...as("broken", broken), ...as("new-failure", fresh)];
}
