import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { checkFolder } from "../../check-up/check-folder";
import type { Verdict } from "../../domain/gates/verdict";
import { type Problem, unexpected } from "../../domain/problem";
import { findRepository } from "../../git/folder/repository";
import { inPackage } from "../../store/paths";
import { count } from "../../wording/count";
import { type CheckFlags, readCheckFlags, wantsJson } from "../check-flags";
import { knownApp } from "../known-app";
import { exitCodes, giveUp, print, refuse } from "../output";
import { printable, printableJson, printableLine } from "../results/check-printable";
import { checkReport } from "../results/check-report";
import { type CheckResult, checkResult } from "../results/check-result";
import { type SarifContext, sarif } from "../results/sarif";
import { whenAskedToStop } from "../stop-request";

/** `wheelhouse check`: the gates on a folder as it stands. */
export async function check(args: string[]): Promise<number> {
  const json = wantsJson(args);
  const flags = await readCheckFlags(args);
  if (!flags.ok) return refuse(forTerminal(flags.problem), json);

  const stop = new AbortController();
  whenAskedToStop().then(() => stop.abort());
  const { request } = flags.value;
  const checked = await checkFolder({
    ...request,
    ...(await knownApp(request)),
    signal: stop.signal,
    onProgress: showProgress,
  });
  showProgress([]);
  if (!checked.ok) {
    const isNotTheInput = stop.signal.aborted || checked.problem.cause === unexpected("").problem.cause;
    return (isNotTheInput ? giveUp : refuse)(forTerminal(checked.problem), json);
  }

  const result = checkResult(checked.value);
  // A reader such as `head` may leave early, which does not change the verdict.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
  print(await render(result, flags.value));
  return result.verdict === "pass" ? exitCodes.good : exitCodes.notGood;
}

async function render(result: CheckResult, { format, request }: CheckFlags): Promise<string> {
  if (format === "text") return checkReport(result);
  return printableJson(format === "json" ? result : sarif(result, await sarifContext(request.folder)));
}

async function sarifContext(folder: string): Promise<SarifContext> {
  const entries = await readdir(folder, { withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map(({ name }) => name);
  const anchors = ["package.json", "pyproject.toml", "requirements.txt", "README.md"];
  return {
    version: JSON.parse(await readFile(inPackage("package.json"), "utf8")).version,
    prefix: path.relative((await findRepository(folder))?.top ?? folder, folder),
    anchor: anchors.find((name) => files.includes(name)) ?? files.find((name) => !name.startsWith(".")) ?? ".",
  };
}

/** One line that rewrites itself, and only where someone is watching. */
function showProgress(verdicts: Verdict[]): void {
  if (!process.stderr.isTTY) return;
  process.stderr.write(`\r\x1b[K${verdicts.length > 0 ? `Checking: ${count(verdicts.length, "check")} done` : ""}`);
}

function forTerminal({ cause, next, details }: Problem): Problem {
  return { cause: printableLine(cause), next: printableLine(next), details: details && printable(details) };
}
