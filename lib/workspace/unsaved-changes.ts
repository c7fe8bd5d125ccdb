import { existsSync } from "node:fs";
import { lstat } from "node:fs/promises";
import path from "node:path";
import { isPrivateFile } from "../model/file-kinds";
import { git, gitList, gitOnFiles, withoutIgnored } from "./git";
import { listSealed } from "./sealed-files";

export type UnsavedChanges = {
  /** Edited, added or removed since the last commit: the builder does not see these. */
  files: string[];
  /** Secrets, data, local settings and what only a missing filter could store, which saving leaves out. */
  leftOut: string[];
};

/** A file this large is data, whatever its name. */
const largestSavedBytes = 50_000_000;

export async function listUnsavedChanges(folder: string): Promise<UnsavedChanges> {
  const [status, untracked] = await Promise.all([
    gitList(folder, ["status", "--porcelain", "-z", "--no-renames", "--untracked-files=no", "--ignore-submodules"]),
    gitList(folder, ["ls-files", "-z", "--others", ...withoutIgnored]),
  ]);
  // "AD" was staged and then deleted, so it is in neither the folder nor the history.
  const edited = status.filter((line) => !line.startsWith("AD")).map((line) => line.slice(3));
  const changes: UnsavedChanges = { files: [], leftOut: [] };
  const changed = [...new Set([...edited, ...untracked])];
  const sealed = new Set(await listSealed(folder, changed, ["HEAD"]));
  for (const file of changed) {
    const size = (await lstat(path.join(folder, file)).catch(() => null))?.size ?? 0;
    // A trailing slash marks a repository within this one.
    const stays = isPrivateFile(file) || sealed.has(file) || size > largestSavedBytes || file.endsWith("/");
    (stays ? changes.leftOut : changes.files).push(file);
  }
  return changes;
}

/** A merge, a rebase or the like is half done. Committing now would spoil it, or commit its conflict marks. */
export async function isMidOperation(folder: string): Promise<boolean> {
  const gitFolder = (await git(folder, ["rev-parse", "--absolute-git-dir"])).trim();
  const marks = ["MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD", "rebase-merge", "rebase-apply"];
  return (
    marks.some((mark) => existsSync(path.join(gitFolder, mark))) ||
    (await git(folder, ["ls-files", "--unmerged"])) !== ""
  );
}

/** Commits these files alone. Whatever else the owner has staged stays staged. */
export async function commitFiles(folder: string, files: string[], message: string): Promise<void> {
  await git(folder, ["update-index", "--add", "--remove", "-z", "--stdin"], { input: files.join("\0") });
  await gitOnFiles(folder, ["commit", "--quiet", "--only", "--allow-empty", "--message", message], files);
}
