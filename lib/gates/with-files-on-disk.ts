import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Sandbox } from "../sandbox/types";
import { withPrivateFolder } from "../sandbox/with-private-folder";
import type { Subject } from "./subject";

/** For a program that reads a folder. It holds these files alone, so nothing else in the project can steer the program. */
export function withFilesOnDisk<Value>(
  { confined, signal }: Pick<Subject, "confined" | "signal">,
  files: { path: string; text: string }[],
  use: (sandbox: Sandbox) => Promise<Value>,
): Promise<Value> {
  return withPrivateFolder(async (root) => {
    const [folder, scratch] = [path.join(root, "files"), path.join(root, "scratch")];
    const parents = new Set([folder, scratch, ...files.map((file) => path.dirname(path.join(folder, file.path)))]);
    for (const parent of parents) await mkdir(parent, { recursive: true });
    for (const file of files) await writeFile(path.join(folder, file.path), file.text);
    return use({ folder, scratch, cache: scratch, gitFolders: [], confined, signal });
  });
}
