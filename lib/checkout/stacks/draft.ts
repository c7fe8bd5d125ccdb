import type { Part } from "../../model/app-spec";
import { noCommands } from "../../model/commands";
import type { ProjectFiles } from "./project-files";
import type { Sighting } from "./stack";

/** A part, before it is weighed against the others and given its port. */
export type Draft = Part & Pick<Sighting, "usualPort" | "whenMoved" | "isInvented"> & { files: ProjectFiles };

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
