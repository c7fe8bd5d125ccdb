import { lstatSync, readdirSync, readFileSync, readlinkSync, rmSync } from "node:fs";
import path from "node:path";
import { execaSync } from "execa";
import { temporaryFolder } from "../temporary-folder";

/** All that is in a folder, but for `.git`: each file's mode and content, each link, and each folder, empty ones too. */
export function folderState(folder: string, under = ""): Record<string, string> {
  const entries = readdirSync(path.join(folder, under)).flatMap((name): [string, string][] => {
    if (name === ".git") return [];
    const [key, file] = [path.join(under, name), path.join(folder, under, name)];
    const found = lstatSync(file);
    if (found.isDirectory()) return [[key, "folder"], ...Object.entries(folderState(folder, key))];
    if (found.isSymbolicLink()) return [[key, `link to ${readlinkSync(file)}`]];
    return [[key, `${(found.mode & 0o777).toString(8)} ${readFileSync(file, "latin1")}`]];
  });
  return Object.fromEntries(entries);
}

/** Gives a function that makes the folder what it is now. Close a database that is in it before either. */
export function keepFolder(folder: string): () => void {
  const kept = path.join(temporaryFolder(), "kept");
  execaSync("cp", ["-a", folder, kept]);
  return () => {
    rmSync(folder, { recursive: true, force: true });
    execaSync("cp", ["-a", kept, folder]);
  };
}
