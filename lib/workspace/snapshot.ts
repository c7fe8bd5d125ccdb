import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { generatedPatterns } from "../model/file-kinds";
import { git, gitList } from "./git";
import { placeFile } from "./inside";
import type { WorkingCopy } from "./working-copy";

/** Stores the copy's files as a git tree, as they stand. `keepOut` files stay as HEAD has them, whatever is ignored. */
export async function snapshot(copy: WorkingCopy, keepOut: string[]): Promise<string> {
  const ignoring = await ignoreSettings(copy);
  await removeNestedRepositories(copy, ignoring);
  await git(copy.folder, [...ignoring, "add", "--all"]);
  return revertFiles(copy, keepOut);
}

/** The tree last stored or restored, with these files as HEAD has them. The folder itself is not changed. */
export async function revertFiles(copy: WorkingCopy, files: string[]): Promise<string> {
  if (files.length > 0) await git(copy.folder, ["reset", "--quiet", "HEAD", "--", ...files]);
  return (await git(copy.folder, ["write-tree"])).trim();
}

/** Makes the copy's files those of `tree`, on top of `commit`. Ignored files, such as installed packages, stay. */
export async function restore(copy: WorkingCopy, commit: string, tree = commit): Promise<void> {
  const ignoring = await ignoreSettings(copy);
  await removeNestedRepositories(copy, ignoring);
  await git(copy.folder, ["update-ref", "--no-deref", "HEAD", commit]);
  await git(copy.folder, ["read-tree", "--reset", "-u", tree]);
  await git(copy.folder, [...ignoring, "clean", "--quiet", "--force", "--force", "-d"]);
}

/** Notes what the project's own commands have just left lying about, so that it is never taken for the builder's work. */
export async function ignoreLeftovers(copy: WorkingCopy): Promise<void> {
  await rm(ignoreFile(copy), { force: true });
  const leftovers = await gitList(copy.folder, [...(await ignoreSettings(copy)), ...listUntracked]);
  const patterns = leftovers.map((file) => `/${file.replace(/[\\*?[ ]/g, "\\$&")}`);
  await writeFile(ignoreFile(copy), [...generatedPatterns, ...patterns].join("\n"));
}

const listUntracked = ["ls-files", "-z", "--others", "--exclude-standard"];

function ignoreFile(copy: WorkingCopy): string {
  return path.join(copy.root, "ignored");
}

async function ignoreSettings(copy: WorkingCopy): Promise<string[]> {
  if (!existsSync(ignoreFile(copy))) await writeFile(ignoreFile(copy), generatedPatterns.join("\n"));
  return ["-c", `core.excludesFile=${ignoreFile(copy)}`];
}

/** Git would obey a nested repository's settings, which can name programs to run, outside the sandbox. */
async function removeNestedRepositories(copy: WorkingCopy, ignoring: string[]): Promise<void> {
  const tracked = await gitList(copy.folder, ["ls-files", "-z", "--stage"]);
  const submodules = tracked
    .filter((line) => line.startsWith("160000"))
    .map((line) => line.slice(line.indexOf("\t") + 1));
  let nested = submodules;
  do {
    for (const folder of nested) await placeFile(copy.folder, path.join(folder, ".git"), null);
    nested = (await gitList(copy.folder, [...ignoring, ...listUntracked])).filter((entry) => entry.endsWith("/"));
  } while (nested.length > 0);
}
