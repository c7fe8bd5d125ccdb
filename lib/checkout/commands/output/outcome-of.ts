import type { CommandResult } from "../../../domain/projects/command-result";
import type { ProcessResult } from "../../../sandbox/types";

// Exit codes alone do not tell: package managers turn the shell's 127 into 1, and a test may exit with 127 itself.
const missingProgram = /^(\S*(sh|env)|\S+\.sh): .*(not found|No such file or directory|Permission denied)$/m;
const missingRunner =
  /^\S*python[\d.]*: No module named \S+$|^command not found: \S+$|^npm (error|ERR!) Missing script/m;
const missingPackage = /^npm (error|ERR!) code ENOTCACHED/m;

/** Tells a command that ran and failed from one that never got to judge the code. */
export function outcomeOf({ ending, exitCode, output }: ProcessResult, testsRan = false): CommandResult["outcome"] {
  if (ending === "timed-out") return "timed-out";
  if (ending !== "exited") return "could-not-run";
  if (exitCode === 0) return "passed";
  if (testsRan) return "failed";
  if (missingPackage.test(output)) return "could-not-run";
  const lastLines = output.trimEnd().split("\n").slice(-12).join("\n");
  const shellGaveUp =
    exitCode === 126 || exitCode === 127 || /exit code 12[67]|ELIFECYCLE|spawn ENOENT/.test(lastLines);
  return (shellGaveUp && missingProgram.test(lastLines)) || missingRunner.test(lastLines) ? "could-not-run" : "failed";
}
