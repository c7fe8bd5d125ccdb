import type { CommandResult, CommandResults, TestResult } from "../../domain/projects/command-result";
import type { PartResult } from "../checkout";
import { jointLogNote, readLogNote, withoutLogNote } from "./output/log-note";

/** One result for each kind of command, in which an old failure in one part cannot hide a new one in another. */
export function mergeResults(all: PartResult[]): CommandResults {
  const merged: CommandResults = {};
  for (const name of new Set(all.map((each) => each.name))) {
    const [first, ...rest] = all.filter((each) => each.name === name).map(({ result }) => result);
    if (first) merged[name] = rest.length === 0 ? first : merge([first, ...rest]);
  }
  return merged;
}

/** A script that names a tool which the app never installs. Its maker does not run it either. */
export function lacksItsTool({ name, result }: PartResult): boolean {
  return (
    result.outcome === "could-not-run" &&
    name !== "build" &&
    /not found|No module named|ENOTCACHED/.test(result.excerpt)
  );
}

function merge(results: CommandResult[]): CommandResult {
  const unfinished = results.find(({ outcome }) => outcome === "timed-out" || outcome === "could-not-run");
  if (unfinished) return unfinished;
  const failed = results.filter(({ outcome }) => outcome === "failed");
  const notes = failed.map(({ excerpt }) => readLogNote(excerpt));
  const isPartial = failed.some(({ diagnostics }, index) => diagnostics.length === 0 || notes[index]?.partial);
  const excerpts = failed.map(({ command, excerpt }) => `$ ${command}\n${withoutLogNote(excerpt)}`);
  return {
    command: results.map(({ command }) => `(${command})`).join(" && "),
    outcome: failed.length > 0 ? "failed" : "passed",
    excerpt: failed.length > 0 ? [...excerpts, jointLogNote(notes, isPartial)].join("\n") : "",
    tests: results.some(({ tests }) => tests) ? results.flatMap(testsOf) : null,
    diagnostics: results.flatMap(({ diagnostics }) => diagnostics),
    unreached: failed.flatMap(({ unreached = [] }) => unreached),
    otherLines: failed.flatMap(({ otherLines = [] }) => otherLines),
  };
}

/** A part whose tests cannot be read one by one, or do not explain its failure, counts as one more test. Each fault is another. */
function testsOf({ command, outcome, tests, excerpt }: CommandResult): TestResult[] {
  const isExplained = tests && (outcome === "passed" || tests.some(({ status }) => status === "failed"));
  if (isExplained) return tests;
  const whole = { id: `::${command}`, name: command, file: null };
  return [
    ...(tests ?? []),
    outcome === "passed"
      ? { ...whole, status: "passed" }
      : { ...whole, id: `${whole.id}#${readLogNote(excerpt)?.fingerprint}`, status: "failed", message: excerpt },
  ];
}
