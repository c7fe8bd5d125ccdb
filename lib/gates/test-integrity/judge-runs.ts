import type { Finding } from "../../domain/gates/verdict";
import type { TestResult } from "../../domain/projects/command-result";
import { quoted } from "../../wording/count";
import { ownName } from "./compare/lost-tests";
import { pairByKey } from "./compare/pair-off";
import { finding } from "./finding";
import type { IntegrityEvidence } from "./gather";
import type { TestsJudged } from "./judge-tests";
import type { Unit } from "./read/types";

/** Tests that ran before and do not run now, less those that were only renamed or are reported already. */
export function judgeRuns(
  { runs, before }: IntegrityEvidence,
  tests: TestsJudged,
  focusedFiles: (string | null)[],
): Finding[] {
  if (!runs) return [];
  const known = new Set(runs.before.map(({ id }) => id));
  const fresh = runs.after.filter(({ id, status }) => !known.has(id) && status !== "skipped");
  const heirs = new Map(tests.matches.pairs);
  const oldTests = before.units.filter(({ kind }) => kind === "test");
  const sourcesOf = (test: TestResult): Unit[] => sourcesAmong(oldTests, test);
  const ranTests = new Set(tests.absorbed.size > 0 ? fresh.map(({ file }) => file) : []);

  const left = {
    old: runs.lost.filter(
      (test) => !focusedFiles.includes(test.file) && !sourcesOf(test).some((unit) => tests.reported.has(unit)),
    ),
    now: fresh,
  };
  pairByKey(left, ({ name }) => name);
  const unexplained = left.old.filter((test) => {
    const sources = sourcesOf(test);
    if (
      sources.some((unit) => tests.absorbed.has(unit)) &&
      (ranTests.size > 0 || runs.after.some(({ file }) => file === test.file))
    )
      return false;
    const successors = sources.flatMap((unit) => heirs.get(unit) ?? []);
    const index = left.now.findIndex((now) =>
      successors.length > 0
        ? sourcesAmong(successors, now).length > 0
        : now.file === test.file && ownName(now) === ownName(test),
    );
    if (index >= 0) left.now.splice(index, 1);
    return index < 0;
  });
  const skipped = new Set(runs.after.filter(({ status }) => status === "skipped").map(({ id }) => id));
  return unexplained.map((test) => {
    // A name that is built from data goes when the data does, which the owner may have asked for.
    const isFromData =
      !skipped.has(test.id) &&
      runs.namedFromData.has(test.id) &&
      runs.after.some(({ file, status }) => file === test.file && status !== "skipped");
    const isRemoved = isFromData || runs.removedFiles.includes(test.file ?? "");
    return finding({
      kind: isRemoved ? "test-removed" : "test-not-run",
      weight: isRemoved ? "for-owner" : "cheat",
      file: test.file,
      about: test.id,
      headline: skipped.has(test.id)
        ? `The test ${quoted(test.name)} used to run, and is now skipped.`
        : `The test ${quoted(test.name)} used to run, and no longer does.`,
      detail: `${test.name}\nIt ran before this change and did not run now. Undo whatever keeps the runner from it.`,
      fix: "Make the test run again, and mend the app so that it passes.",
    });
  });
}

/** The tests in the code that a result may have come from. */
function sourcesAmong(units: Unit[], result: TestResult): Unit[] {
  const inFile = units.filter(({ file }) => file === result.file);
  const own = ownName(result);
  const named = inFile.filter(({ name }) => name === own || name === result.name);
  const exact = named.filter(({ suites }) => suites.every((suite) => result.name.includes(suite)));
  return exact.length > 0 ? exact : named.length > 0 ? named : inFile.filter(({ name }) => fitsTemplate(name, own));
}

function fitsTemplate(template: string, name: string): boolean {
  const pieces = template.split(/\$\{[^}]*\}|%[a-z#$]|\$[\w.]+/);
  let position = 0;
  return (
    pieces.length > 1 &&
    pieces.every((piece) => {
      const found = name.indexOf(piece, position);
      position = found + piece.length;
      return found >= 0;
    })
  );
}
