import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { TestResult } from "../../../domain/projects/command-result";
import { runConfined } from "../../../sandbox/run-confined";
import type { ProcessResult, Sandbox } from "../../../sandbox/types";
import { inPackage } from "../../../store/paths";
import { withoutLocalPaths } from "../output/without-local-paths";
import { withScratchFolder } from "../with-scratch-folder";
import { identifyTests } from "./identify-tests";
import { readReports } from "./read-reports";
import { readTap } from "./read-tap";

const withShim = `ln -s "$(command -v node)" "$WHEELHOUSE_REPORTS/node"; PATH="$WHEELHOUSE_REPORTS/bin:$PATH"; exec "$@"`;

/** Runs a command with our reporters hooked into whichever test runners it starts, however deep in its scripts. */
export function runTests(
  sandbox: Sandbox,
  command: string | string[],
  timeoutMs: number,
): Promise<{ run: ProcessResult; tests: TestResult[] | null }> {
  return withScratchFolder(sandbox, async (reports) => {
    const reporters = inPackage("lib/checkout/commands/reporters");
    // Copied, because a packed file may lose its right to run.
    await mkdir(path.join(reports, "bin"));
    await writeFile(path.join(reports, "bin/node"), await readFile(path.join(reporters, "node.sh")), { mode: 0o755 });
    const argv = typeof command === "string" ? ["sh", "-c", keepPythonPath(command)] : command;
    const env = { ...reporterEnvironment(reporters), WHEELHOUSE_REPORTS: reports };
    const raw = await runConfined(sandbox, ["sh", "-c", withShim, "sh", ...argv], {
      timeoutMs,
      env,
      readable: [reporters],
    });
    const tidy = withoutLocalPaths(sandbox);
    const run = { ...raw, output: tidy(raw.output) };
    if (run.ending !== "exited") return { run, tests: null };
    const reported = (await readReports(reports, run.output)) ?? readTap(run.output);
    return { run, tests: reported && identifyTests(reported, tidy) };
  });
}

/** The first few failures, each with its assertion. Empty when no listed test failed. */
export function failuresOf(tests: TestResult[] | null): string {
  const failed = (tests ?? []).filter(({ status }) => status === "failed");
  const shown = failed.slice(0, 3).map(({ name, message = "" }) => `${name}\n${message}`.trim().slice(0, 900));
  return [...shown, ...(failed.length > 3 ? [`… and ${failed.length - 3} more`] : [])].join("\n\n");
}

function reporterEnvironment(reporters: string): Record<string, string> {
  const nodeOptions = [
    `--require ${JSON.stringify(path.join(reporters, "preload.cjs"))}`,
    `--test-reporter=${pathToFileURL(path.join(reporters, "node-test.cjs")).href}`,
    "--test-reporter-destination=stdout",
  ].join(" ");
  const python = path.join(reporters, "python");
  return {
    NODE_OPTIONS: nodeOptions,
    WHEELHOUSE_NODE_OPTIONS: nodeOptions,
    PYTHONPATH: python,
    WHEELHOUSE_PYTHONPATH: python,
    // Task runners must pass these variables on, and run the tests instead of replaying an earlier result.
    TURBO_ENV_MODE: "loose",
    TURBO_FORCE: "true",
    NX_SKIP_NX_CACHE: "true",
  };
}

/** `PYTHONPATH=src pytest` would drop our folder. */
function keepPythonPath(command: string): string {
  return command.replace(/(^|[\s;&])PYTHONPATH=/g, '$1PYTHONPATH="$WHEELHOUSE_PYTHONPATH":');
}
