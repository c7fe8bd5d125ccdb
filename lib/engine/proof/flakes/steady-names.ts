import type { CommandResult, TestResult } from "../../../domain/projects/command-result";

/**
 * A test whose name holds a random value would count as lost on every try. One whose name changes between two runs of the same
 * code takes the id of the next test that its file has lost.
 */
export async function steadyNames(
  before: CommandResult | undefined,
  after: CommandResult,
  runAgain: () => Promise<CommandResult | undefined>,
): Promise<CommandResult> {
  const lost = missingFrom(after, before);
  const fresh = missingFrom(before, after).filter(({ file }) => file && lost.some((old) => old.file === file));
  const again = fresh.length > 0 ? await runAgain() : undefined;
  if (!after.tests || again?.tests?.length !== after.tests.length) return after;

  const renamed = missingFrom(again, after).filter((test) => fresh.includes(test));
  const tests = after.tests.map((test) => {
    const index = renamed.includes(test) ? lost.findIndex(({ file }) => file === test.file) : -1;
    return index < 0 ? test : { ...test, id: lost.splice(index, 1)[0]?.id ?? test.id };
  });
  return { ...after, tests };
}

/** The tests of `run` that `other` lacks. */
function missingFrom(other: CommandResult | undefined, run: CommandResult | undefined): TestResult[] {
  const known = new Set(other?.tests?.map(({ id }) => id));
  return (run?.tests ?? []).filter(({ id }) => !known.has(id));
}
