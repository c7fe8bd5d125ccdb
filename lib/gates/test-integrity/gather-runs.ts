import type { TestResult } from "../../domain/projects/command-result";
import type { GateSubject } from "../subject";
import { lostTests, ownName } from "./compare/lost-tests";

export type TestRuns = {
  /** Null when there are not two runs to compare. */
  runs: {
    before: TestResult[];
    after: TestResult[];
    lost: TestResult[];
    namedFromData: Set<string>;
    removedFiles: string[];
  } | null;
  /** Why the tests could not be run, when they should have been. */
  runProblem: string | null;
};

export async function gatherRuns({ commands, change }: GateSubject): Promise<TestRuns> {
  const results = change.before && (await commands());
  if (!results) return { runs: null, runProblem: null };
  if (!results.ok) return { runs: null, runProblem: results.problem.cause };
  const [was, is] = [results.value.before.test, results.value.after.test];
  if (!was?.tests) return { runs: null, runProblem: null };
  if (is?.outcome !== "passed" && is?.outcome !== "failed")
    return { runs: null, runProblem: "The tests did not run to the end." };
  // The command failed before it came to the tests, which the `tests` gate reports.
  if (!is.tests && is.outcome === "failed") return { runs: null, runProblem: null };

  const [before, after] = [was.tests, is.tests ?? []];
  const lost = lostTests(before, after);
  const opened = await change.before?.open(lost.flatMap(({ file }) => file ?? []));
  const texts = new Map(opened?.files.map(({ path, text }) => [path, text]));
  const keptIds = new Set([...change.after.files.values()].map(({ id }) => id));
  const removedFiles = change.files
    .filter((file) => !file.after && !keptIds.has(file.before?.id ?? ""))
    .map(({ path }) => path);
  const isFromData = (test: TestResult): boolean =>
    /^test\w*\[/.test(test.name.split(" › ").at(-1) ?? "") ||
    texts.get(test.file ?? "")?.includes(ownName(test)) === false;
  return {
    runs: { before, after, lost, removedFiles, namedFromData: new Set(lost.filter(isFromData).map(({ id }) => id)) },
    runProblem: null,
  };
}
