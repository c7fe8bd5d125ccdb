import { noCommands, type Stack } from "../../model/commands";
import type { ProjectFiles } from "./project-files";

const page = /^([^/]+|(public|docs|site|src|www)\/index)\.html?$/i;

export function detectHtml({ paths }: ProjectFiles): Stack | null {
  return paths.some((file) => page.test(file))
    ? { kind: "html", description: "a plain website", commands: noCommands }
    : null;
}
