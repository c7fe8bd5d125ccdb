import type { ScriptUse } from "../../checkout/files/frozen-scripts";
import { manifestsOf, scriptsOfCommands } from "../../checkout/files/scripts-of-commands";
import { activeCriteria, type Goal } from "../../domain/goals/goal";
import { workspaceOf } from "../step";

/** The package.json scripts behind the project's own commands. */
export function commandScripts(goal: Goal, version: string): ScriptUse {
  const { base, spec } = workspaceOf(goal);
  return { base, version, scripts: scriptsOfCommands(spec) };
}

/** Those behind the checks of criteria and promises. Starting and building are the app's own behaviour, which a goal may be about. */
export function checkScripts(goal: Goal, version: string): ScriptUse {
  const { base, spec } = workspaceOf(goal);
  const lines = [...activeCriteria(goal), ...goal.promises].flatMap(({ check }) =>
    check?.kind === "command" ? check.command.join(" ") : [],
  );
  const except = ["start", "dev", "serve", "build"];
  return { base, version, scripts: manifestsOf(spec).map((manifest) => ({ manifest, lines, except })) };
}
