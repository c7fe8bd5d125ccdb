import type { CommandResult } from "../../domain/projects/command-result";
import type { CheckCommandName } from "../../domain/projects/commands";
import { runConfined } from "../../sandbox/run-confined";
import type { Sandbox } from "../../sandbox/types";
import { errorLines, excerpt } from "./output/excerpt";
import { otherLines } from "./output/fault-lines";
import { logNote } from "./output/log-note";
import { outcomeOf } from "./output/outcome-of";
import { listIsIncomplete, readDiagnostics } from "./output/read-diagnostics";
import { withoutLocalPaths } from "./output/without-local-paths";
import { failuresOf, runTests } from "./tests/run-tests";

// Where mypy wraps a message depends on its line number, so the same message would read as a new one.
const unwrapped = { MYPY_FORCE_TERMINAL_WIDTH: "1000" };

/** Runs one of the project's commands, confined, and reads what it reports. */
export async function runProjectCommand(
  sandbox: Sandbox,
  name: CheckCommandName,
  command: string,
  timeoutMs = 15 * 60_000,
): Promise<CommandResult> {
  const { run, tests } =
    name === "test"
      ? await runTests(sandbox, command, timeoutMs)
      : { run: await runConfined(sandbox, command, { timeoutMs, env: unwrapped }), tests: null };
  const output = withoutLocalPaths(sandbox)(run.output);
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
    ...(diagnostics.length > 0 && { otherLines: otherLines(output, diagnostics) }),
  };
}
