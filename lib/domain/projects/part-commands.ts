import { shellQuoted } from "../escaping/shell-quoted";
import { type AppSpec, type Part, plainPart } from "./app-spec";
import { commandNames, noCommands, type ProjectCommands } from "./commands";

/** A part's command as it is run from the project's folder. */
export function fromTop({ folder, language }: Pick<Part, "folder" | "language">, command: string): string {
  if (!folder) return command;
  const place = /^\w[\w./-]*$/.test(folder) ? folder : shellQuoted(`./${folder}`);
  const findsOwnTools = language !== "node" || /^(npm|pnpm|yarn|bun) [^&|;]*$/.test(command);
  return `cd ${place} || exit; ${findsOwnTools ? "" : 'export PATH="$PWD/node_modules/.bin:$PATH"; '}${command}`;
}

/** The commands of all parts, each kind as one line for `sh`. */
export function commandsOf({ parts }: Pick<AppSpec, "parts">): ProjectCommands {
  const commands = { ...noCommands };
  for (const name of commandNames) {
    const lines = parts.flatMap((part) => (part.commands[name]?.trim() ? fromTop(part, part.commands[name]) : []));
    commands[name] = lines.length > 1 ? lines.map((line) => `(${line})`).join(" && ") : (lines[0] ?? null);
  }
  return commands;
}

/** The owner's commands are for the whole project, and stand in for those of every part. */
export function withCommands(spec: AppSpec, commands: ProjectCommands | null): AppSpec {
  if (!commands) return spec;
  const top = topPart(spec);
  return {
    ...spec,
    parts: including(top, spec).map((part) => ({ ...part, commands: part === top ? commands : noCommands })),
  };
}

/** Likewise their command to start it. */
export function withStartCommand(spec: AppSpec, command: string | null): AppSpec {
  if (!command?.trim()) return spec;
  const top = topPart(spec);
  const start = { kind: "server", command, port: null } as const;
  const parts = including(top, spec).map((part) =>
    part === top ? { ...part, start, hasPages: true } : { ...part, start: null },
  );
  return { ...spec, parts };
}

function topPart({ parts }: AppSpec): Part {
  return parts.find(({ folder }) => folder === "") ?? plainPart("");
}

function including(part: Part, { parts }: AppSpec): Part[] {
  return parts.includes(part) ? parts : [part, ...parts];
}
