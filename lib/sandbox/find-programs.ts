import { accessSync, constants, statSync } from "node:fs";
import path from "node:path";

/** Every program of that name on the `PATH`, in its order. None is started. */
export function findPrograms(name: string, searchPath: string = process.env.PATH ?? ""): string[] {
  const folders = searchPath.split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  return [...new Set(folders.map((folder) => path.join(folder, name)))].filter(isProgram);
}

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
