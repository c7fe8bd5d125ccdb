import path from "node:path";
import type { AppSpec } from "../../domain/projects/app-spec";
import { checkCommandNames } from "../../domain/projects/commands";
import type { ScriptsAt } from "./frozen-scripts";

/** A command at the top may call the scripts of any part, so each manifest is held to all the lines. */
export function scriptsOfCommands(spec: AppSpec): ScriptsAt[] {
  const lines = spec.parts.flatMap(({ commands }) => checkCommandNames.flatMap((name) => commands[name] ?? []));
  return manifestsOf(spec).map((manifest) => ({ manifest, lines }));
}

export function manifestsOf({ parts }: AppSpec): string[] {
  return [...new Set(["", ...parts.map(({ folder }) => folder)])].map((folder) =>
    path.posix.join(folder, "package.json"),
  );
}
