import { lstat, readFile } from "node:fs/promises";
import path from "node:path";
import { excerpt } from "../../checkout/commands/output/excerpt";
import { withoutLocalPaths } from "../../checkout/commands/output/without-local-paths";
import { withScratchFolder } from "../../checkout/commands/with-scratch-folder";
import { type Failure, fail, ok, type Result } from "../../domain/problem";
import { runConfined } from "../../sandbox/run-confined";
import type { RunOptions, Sandbox } from "../../sandbox/types";
import type { InstalledScanner } from "./scanner";

type ScannerCall<Report> = RunOptions & {
  /** A function is given the file that the program must write its report to. With a list, it prints its report. */
  args: string[] | ((reportFile: string) => string[]);
  /** Those with which it has done its work, whatever it found. */
  exitCodes: number[];
  /** Throws when the text is not a whole report. `output` is whatever else the program printed. */
  read: (text: string, ended: { exitCode: number; output: string }) => Report;
  /** Keeps what it printed out of a failure's details, where that could hold a key. */
  quiet?: boolean;
};

const defaultTimeoutMs = 120_000;
const mostReportBytes = 100_000_000;

// Its own folder goes on the path, since some start a second program that lies beside them.
const start = 'PATH="$(dirname "$1"):$PATH"; exec "$@"';

/** Runs it confined and with no network, in the sandbox's folder. A failure names the scanner, and one fix. */
export function runScanner<Report>(
  scanner: InstalledScanner,
  sandbox: Sandbox,
  { args, exitCodes, read, quiet = false, timeoutMs = defaultTimeoutMs, env, readable = [] }: ScannerCall<Report>,
): Promise<Result<Report>> {
  return withScratchFolder(sandbox, async (folder) => {
    const reportFile = path.join(folder, "report");
    const command = Array.isArray(args)
      ? ["sh", "-c", `${start} >"$0"`, reportFile, scanner.program, ...args]
      : ["sh", "-c", start, "sh", scanner.program, ...args(reportFile)];
    const { ending, exitCode, output } = await runConfined({ ...sandbox, allowedHosts: [] }, command, {
      timeoutMs,
      env: { ...scanner.env, ...env },
      readable: [...scanner.readable, ...readable],
    });
    const failed = (fault: Fault, detail: string): Failure =>
      scannerFailed(scanner.name, fault, `${detail}\n${quiet ? "" : excerpt(withoutLocalPaths(sandbox)(output))}`);

    if (ending === "timed-out") return failed("hung", `${scanner.program}: ${timeoutMs / 1000}s`);
    if (exitCode === null) return failed("crashed", `${scanner.program}: ${ending}`);
    const ended = `${scanner.program}: exit=${exitCode}`;
    if (!exitCodes.includes(exitCode)) return failed("crashed", ended);
    const stats = await lstat(reportFile).catch(() => null);
    if (!stats?.isFile()) return failed("silent", ended);
    if (stats.size > mostReportBytes) return failed("rubbish", `${ended} bytes=${stats.size}`);
    try {
      return ok(read(await readFile(reportFile, "utf8"), { exitCode, output }));
    } catch {
      // The error is not passed on, since it quotes the report.
      return failed("rubbish", ended);
    }
  });
}

type Fault = "crashed" | "hung" | "silent" | "rubbish";

function scannerFailed(name: string, fault: Fault, details: string): Failure {
  const causes: Record<Fault, string> = {
    crashed: `${name} broke down before it was done.`,
    hung: `${name} took too long, so we stopped it.`,
    silent: `${name} ran, but gave no report.`,
    rubbish: `${name} gave a report that we could not read.`,
  };
  return fail(causes[fault], `Install ${name} again, or take it off this computer.`, {
    details: details.trim(),
    remedy: "computer",
  });
}
