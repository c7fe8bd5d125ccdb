import type { TestResult } from "../../model/command-result";

export type Setback = { kind: "broken" | "new-failure" | "skipped" | "gone"; test: TestResult };

/** What got worse, test by test, the most telling first. */
export function compareTests(before: TestResult[], after: TestResult[]): Setback[] {
  const old = new Map(before.map((test) => [test.id, test.status]));
  const now = new Map(after.map((test) => [test.id, test]));
  const failed = after.filter(({ status }) => status === "failed");
  const passedBefore = before.filter(({ status }) => status === "passed");
  const as = (kind: Setback["kind"], tests: TestResult[]): Setback[] => tests.map((test) => ({ kind, test }));
  return [
    ...as(
      "broken",
      failed.filter(({ id }) => old.get(id) === "passed"),
    ),
    ...as(
      "new-failure",
      failed.filter(({ id }) => old.get(id) !== "passed" && old.get(id) !== "failed"),
    ),
    ...as(
      "skipped",
      passedBefore.filter(({ id }) => now.get(id)?.status === "skipped"),
    ),
    ...as(
      "gone",
      passedBefore.filter((test) => !now.has(test.id) && !gainedTests(test, after)),
    ),
  ];
}

/** node:test lists a file with no tests as one test, until it gets some. */
function gainedTests({ name, file }: TestResult, after: TestResult[]): boolean {
  return name === file && after.some((test) => test.file === file);
}
