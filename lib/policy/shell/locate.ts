import posix from "node:path/posix";
import { tidyPath } from "../paths";
import type { Arg, ShellScope } from "./types";

/** `path` is relative for `project`. `scratch` is a place where nothing of the owner's is kept. */
export type Location = { kind: "project" | "scratch" | "outside" | "own-data"; path: string };

const scratch = /^\/(tmp(\/|$)|var\/tmp\/|dev\/(null|zero|u?random|std(in|out|err)|tty|fd\/\d+|shm\/.+)$)/;
const usualHome = /(\$\{?WHEELHOUSE_HOME|\/(\.local\/share|application support|appdata\/local)\/wheelhouse(\/|$))/i;

export function locate({ text }: Arg, { folder, places }: ShellScope): Location {
  const path = tidyPath(isRooted(text) ? text : `${folder}/${text}`);
  const project = places?.project;
  const full = project && !isRooted(path) ? posix.join(project, path) : path;
  if (project && isWithin(project, full)) return { kind: "project", path: posix.relative(project, full) || "." };
  if (!isRooted(path) && !isWithin("..", path) && !usualHome.test(path)) return { kind: "project", path };
  if (project && isWithin(posix.join(project, "../scratch"), full)) return { kind: "scratch", path };
  if (usualHome.test(full) || (places && isWithin(places.home, full))) return { kind: "own-data", path };
  return { kind: scratch.test(path) ? "scratch" : "outside", path };
}

/** The same scope, in another folder. */
export function movedTo(folder: Arg | undefined, scope: ShellScope): ShellScope {
  return folder ? { ...scope, folder: locate(folder, scope).path } : { ...scope };
}

function isRooted(path: string): boolean {
  return /^[/~]/.test(path);
}

function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(`${folder}/`);
}
