import type { Part } from "../../domain/projects/app-spec";
import { noCommands } from "../../domain/projects/commands";
import type { ProjectFiles } from "./project-files";
import type { StackMatch } from "./stack";

/** A part, before it is weighed against the others and given its port. */
export type DraftPart = Part & Pick<StackMatch, "usualPort" | "whenMoved" | "isInvented"> & { files: ProjectFiles };

export const nothingKnown: Part = {
  folder: "",
  stack: "unknown",
  language: "unknown",
  description: "a folder of files",
  packageManager: null,
  commands: noCommands,
  start: null,
  hasPages: false,
};
