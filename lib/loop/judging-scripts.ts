import path from "node:path";
import type { AppSpec } from "../model/app-spec";
import { checkCommandNames } from "../model/commands";
import { activeCriteria, type Goal } from "../model/goal";
import type { ScriptsAt, ScriptUse } from "../workspace/frozen-scripts";
import { workspaceOf } from "./step";

/** The package.json scripts behind the project's own commands. */
export function commandScripts(goal: Goal, version: string): ScriptUse {
  const { base, spec } = workspaceOf(goal);
  return { base, version, scripts: scriptsOfCommands(spec) };
}

/** A command at the top may call the scripts of any part, so each manifest is held to all the lines. */
export function scriptsOfCommands(spec: AppSpec): ScriptsAt[] {
  const lines = spec.parts.flatMap(({ commands }) => checkCommandNames.flatMap((name) => commands[name] ?? []));
  return manifestsOf(spec).map((manifest) => ({ manifest, lines }));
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

function manifestsOf({ parts }: AppSpec): string[] {
  return [...new Set(["", ...parts.map(({ folder }) => folder)])].map((folder) =>
    path.posix.join(folder, "package.json"),
  );
}
