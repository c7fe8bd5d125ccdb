import { z } from "zod";

export const checkCommandNames = ["test", "typecheck", "lint", "build"] as const;
export type CheckCommandName = (typeof checkCommandNames)[number];

export const commandNames = ["install", ...checkCommandNames] as const;
export type CommandName = (typeof commandNames)[number];

/** The project's own commands, each one line for `sh`. Null where it has none. */
export const projectCommandsSchema = z.record(z.enum(commandNames), z.string().nullable());
export type ProjectCommands = z.infer<typeof projectCommandsSchema>;

export const noCommands: ProjectCommands = { install: null, test: null, typecheck: null, lint: null, build: null };
