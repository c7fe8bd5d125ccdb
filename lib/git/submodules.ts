import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import path from "node:path";
import { gitList, tryGit } from "./git";

/** Fills a copy's submodules with plain files, from those that the owner has checked out. Nothing is fetched. */
export async function exportSubmodules(projectFolder: string, copyFolder: string, indexFile: string): Promise<void> {
  for (const { file, commit } of await listSubmodules(copyFolder)) {
    const source = path.join(projectFolder, file);
    if (!existsSync(path.join(source, ".git"))) continue;
    const env = { GIT_INDEX_FILE: indexFile };
    await tryGit(source, ["read-tree", commit], { env });
    await tryGit(source, ["checkout-index", "--all", `--prefix=${path.join(copyFolder, file)}${path.sep}`], { env });
    await rm(indexFile, { force: true });
  }
}

/** The submodule that a file lies in, if any. */
export async function submoduleOf(folder: string, file: string): Promise<string | undefined> {
  if (!existsSync(path.join(folder, ".gitmodules"))) return undefined;
  return (await listSubmodules(folder)).find((each) => file.startsWith(`${each.file}/`))?.file;
}

/** Each submodule's folder and pinned commit. */
async function listSubmodules(folder: string): Promise<{ file: string; commit: string }[]> {
  const entries = await gitList(folder, ["ls-files", "-z", "--stage"]);
  return entries
    .filter((line) => line.startsWith("160000"))
    .map((line) => ({ file: line.slice(line.indexOf("\t") + 1), commit: line.split(" ")[1] ?? "" }));
}
