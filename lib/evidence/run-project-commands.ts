import type { CommandResult, CommandResults } from "../model/command-result";
import type { CheckCommandName, ProjectCommands } from "../model/commands";
import { runConfined } from "../sandbox/run-confined";
import type { Enclosure } from "../sandbox/types";
import { excerpt } from "./excerpt";
import { logNote } from "./log-note";
import { outcomeOf } from "./outcome-of";
import { listIsIncomplete, readDiagnostics } from "./read-diagnostics";
import { failuresOf, runTests } from "./tests/run-tests";
import { withoutLocalPaths } from "./without-local-paths";

// The build comes first, since types, tests and lint rules may all need what it generates.
const order: CheckCommandName[] = ["build", "typecheck", "lint", "test"];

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
      : { run: await runConfined(enclosure, command, { timeoutMs }), tests: null };
  const output = withoutLocalPaths(enclosure)(run.output);
  const outcome = outcomeOf(run);
  const failures = failuresOf(tests);
  const unexplained = outcome === "failed" && !failures;
  const note = unexplained ? logNote(output, listIsIncomplete(output)) : "";
  return {
    command,
    outcome,
    excerpt: failures || (outcome === "passed" ? "" : `${excerpt(output)}\n${note}`.trim()),
    tests,
    diagnostics: unexplained ? readDiagnostics(output) : [],
  };
}
