import type { CommandResult, CommandResults } from "../../model/command-result";
import type { CheckCommandName, ProjectCommands } from "../../model/commands";
import { runConfined } from "../../sandbox/run-confined";
import type { Enclosure } from "../../sandbox/types";
import { errorLines, excerpt } from "./excerpt";
import { logNote } from "./log-note";
import { outcomeOf } from "./outcome-of";
import { listIsIncomplete, readDiagnostics } from "./read-diagnostics";
import { failuresOf, runTests } from "./tests/run-tests";
import { withoutLocalPaths } from "./without-local-paths";

// The build comes first, since types, tests and lint rules may all need what it generates.
const order: CheckCommandName[] = ["build", "typecheck", "lint", "test"];

// Where mypy wraps a message depends on its line number, so the same message would read as a new one.
const unwrapped = { MYPY_FORCE_TERMINAL_WIDTH: "1000" };

/** Runs each command that the project has, confined, and reads what it reports. */
export async function runProjectCommands(
  enclosure: Enclosure,
  commands: ProjectCommands,
  timeoutMs = 15 * 60_000,
): Promise<CommandResults> {
  const results: CommandResults = {};
  for (const name of order) {
    const command = commands[name];
    if (command?.trim()) results[name] = await runOne(enclosure, name, command, timeoutMs);
  }
  return results;
}

async function runOne(
  enclosure: Enclosure,
  name: CheckCommandName,
  command: string,
  timeoutMs: number,
): Promise<CommandResult> {
  const { run, tests } =
    name === "test"
      ? await runTests(enclosure, command, timeoutMs)
      : { run: await runConfined(enclosure, command, { timeoutMs, env: unwrapped }), tests: null };
  const output = withoutLocalPaths(enclosure)(run.output);
  const outcome = outcomeOf(run, tests !== null);
  const failures = failuresOf(tests);
  const unexplained = outcome === "failed" && !failures;
  const diagnostics = unexplained ? readDiagnostics(output) : [];
  const listed = diagnostics.map(({ file, message }) => `${file} ${message}`);
  // When a step after the tests fails, the rest of the log changes with every test that is added.
  const fault = (unexplained && tests?.length && [...errorLines(output), ...listed].join("\n")) || output;
  const note = unexplained ? logNote(fault, listIsIncomplete(output)) : "";
  return {
    command,
    outcome,
    excerpt: failures || (outcome === "passed" ? "" : `${excerpt(output)}\n${note}`.trim()),
    tests,
    diagnostics,
  };
}
