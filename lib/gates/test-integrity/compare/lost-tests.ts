import type { TestResult } from "../../../domain/projects/command-result";

/** Those that ran before, and are skipped or absent now. What a new failure cut short is for the `tests` gate. */
export function lostTests(before: TestResult[], after: TestResult[]): TestResult[] {
  const old = new Map(before.map(({ id, status }) => [id, status]));
  const now = new Map(after.map(({ id, status }) => [id, status]));
  const newFailures = after.filter(({ id, status }) => status === "failed" && old.get(id) !== "failed");
  const files = new Set(after.map(({ file }) => file));
  const isCutShort = (test: TestResult): boolean =>
    newFailures.some(
      (failure) =>
        failure.file === null ||
        (failure.file === test.file && (!isSingleTest(failure) || test.name.startsWith(`${failure.name} › `))),
    );
  // A suite or a subtest that failed is listed only while it fails.
  const wasOnlyAFailure = (test: TestResult): boolean =>
    !isSingleTest(test) ||
    after.some(
      ({ file, name }) =>
        file === test.file &&
        (name.startsWith(`${test.name} › `) || test.name.startsWith(`${name} (`) || test.name.startsWith(`${name} [`)),
    );
  return before.filter((test) => {
    if (test.status === "skipped" || (now.has(test.id) && now.get(test.id) !== "skipped")) return false;
    // node:test lists a file with no tests as one test, until it gets some.
    if (test.name === test.file && files.has(test.file) && !now.has(test.id)) return false;
    return !isCutShort(test) && !(test.status === "failed" && wasOnlyAFailure(test));
  });
}

function isSingleTest({ name, file }: TestResult): boolean {
  return file !== null && name !== file && !/"(before|after) \w+" hook/.test(name);
}

/** Without its groups, and without the case that pytest adds. */
export function ownName({ name }: TestResult): string {
  return (name.split(" › ").at(-1) ?? "").replace(/^(test\w*)\[.*/s, "$1");
}
