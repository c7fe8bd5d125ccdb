import { checkCommandNames } from "../model/commands";
import { activeCriteria, type Goal } from "../model/goal";
import type { ScriptUse } from "../workspace/frozen-scripts";
import { workspaceOf } from "./step";

/** The package.json scripts behind the project's own commands. */
export function commandScripts(goal: Goal, version: string): ScriptUse {
  const { base, commands } = workspaceOf(goal);
  return { base, version, lines: checkCommandNames.flatMap((name) => commands[name] ?? []) };
}

/** Those behind the checks of criteria and promises. Starting and building are the app's own behaviour, which a goal may be about. */
export function checkScripts(goal: Goal, version: string): ScriptUse {
  const lines = [...activeCriteria(goal), ...goal.promises].flatMap(({ check }) =>
    check?.kind === "command" ? check.command.join(" ") : [],
  );
  return { base: workspaceOf(goal).base, version, lines, except: ["start", "dev", "serve", "build"] };
}
