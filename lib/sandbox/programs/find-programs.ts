import { accessSync, constants, statSync } from "node:fs";
import path from "node:path";

/** Every program of that name on the `PATH`, in its order. None is started. */
export function findPrograms(name: string, searchPath: string = process.env.PATH ?? ""): string[] {
  return [...new Set(searchFolders(searchPath).map((folder) => path.join(folder, name)))].filter(isProgram);
}

/** A relative entry would mean whichever folder we happen to be in, such as a working copy. */
export function searchFolders(searchPath: string = process.env.PATH ?? ""): string[] {
  return searchPath.split(path.delimiter).filter((folder) => path.isAbsolute(folder));
}

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
