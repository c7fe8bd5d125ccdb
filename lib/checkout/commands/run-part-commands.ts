import path from "node:path";
import type { Part } from "../../domain/projects/app-spec";
import type { CommandResult } from "../../domain/projects/command-result";
import type { CheckCommandName } from "../../domain/projects/commands";
import { fromTop } from "../../domain/projects/part-commands";
import type { Sandbox } from "../../sandbox/types";
import type { PartResult } from "../checkout";
import { runProjectCommand } from "./run-project-command";
import { unreachedSteps } from "./unreached-steps";

// The build comes first, since types, tests and lint rules may all need what it generates.
const order: CheckCommandName[] = ["build", "typecheck", "lint", "test"];

/** Runs those of `names` that each part has. `enclose` is asked before each. */
export async function runPartCommands(
  parts: Part[],
  names: readonly CheckCommandName[],
  putInSandbox: () => Promise<Sandbox>,
): Promise<PartResult[]> {
  const results: PartResult[] = [];
  for (const name of order.filter((each) => names.includes(each))) {
    for (const [index, part] of parts.entries()) {
      const command = part.commands[name];
      if (!command?.trim()) continue;
      const sandbox = await putInSandbox();
      const result = await runProjectCommand(sandbox, name, fromTop(part, command));
      if (result.outcome === "failed") {
        const unreached = await unreachedSteps(path.join(sandbox.folder, part.folder), command, result);
        if (unreached.length > 0) result.unreached = unreached;
      }
      results.push({ part: index, name, result: withPathsFromTop(result, part.folder) });
    }
  }
  return results;
}

/** A tool names a file from where it runs, or by its whole path, which has been made relative to the project's folder. */
function withPathsFromTop(result: CommandResult, folder: string): CommandResult {
  const fromProject = (file: string): string =>
    !folder || file.startsWith(`${folder}/`) ? file : path.posix.join(folder, file);
  return {
    ...result,
    diagnostics: result.diagnostics.map((each) => ({ ...each, file: each.file && fromProject(each.file) })),
    tests:
      result.tests?.map((test) =>
        test.file
          ? { ...test, file: fromProject(test.file), id: fromProject(test.file) + test.id.slice(test.file.length) }
          : test,
      ) ?? null,
  };
}
