import type { ReportedTest } from "./identify-tests";

const name = "the tests run to the end";

export const unfinishedRunId = `::${name}`;

/** Stands for a runner that crashed or was made to quit, so that the tests it did list do not pass for all of them. */
export function unfinishedRun(output: string): ReportedTest {
  return { name, file: null, status: "failed", message: output };
}
