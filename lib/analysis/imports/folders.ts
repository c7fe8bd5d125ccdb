import path from "node:path";

/** The project's top folder is the empty string. */
export function folderOf(file: string): string {
  return file.slice(0, Math.max(0, file.lastIndexOf("/")));
}

export function inFolder(folder: string, ...parts: string[]): string {
  return path.posix.join(folder, ...parts).replace(/^\.\/?$|\/$/, "");
}

/** Nearest first, down to the top folder. */
export function foldersAbove(file: string): string[] {
  const parts = file.split("/");
  return parts.map((_, index) => parts.slice(0, parts.length - 1 - index).join("/"));
}

/** Null when the file is not in that folder. */
export function pathFrom(folder: string, file: string): string | null {
  if (folder === "") return file;
  return file.startsWith(`${folder}/`) ? file.slice(folder.length + 1) : null;
}

export function nameOf(file: string): string {
  return path.posix.basename(file);
}
