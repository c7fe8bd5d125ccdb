import { lstat } from "node:fs/promises";
import path from "node:path";
import { isPrivateFile } from "../domain/file-kinds";
import { ok, type Result } from "../domain/problem";
import { withPrivateFolder } from "../sandbox/with-private-folder";
import { folderRefusals } from "../wording/history/folder-refusals";
import { changeFolder, shownRef } from "./change/change-folder";
import type { FolderChange } from "./change/plan-change";
import { settleFolder } from "./change/settle-folder";
import { listSealed } from "./copies/sealed-files";
import { git, gitList, resolveCommit, withoutIgnored } from "./git";

export type UnsavedChanges = {
  /** Edited, added or removed since the last commit: the builder does not see these. */
  files: string[];
  /** Secrets, data and local settings, which saving leaves out. */
  leftOut: string[];
  /** What only a filter that is not installed could store, if there is any. */
  sealed?: string[];
};

/** A file this large is data, whatever its name. */
const largestSavedBytes = 50_000_000;

export async function listUnsavedChanges(folder: string): Promise<UnsavedChanges> {
  // Half of a change of ours must never pass for the owner's edits.
  const settled = await settleFolder(folder);
  if (!settled.ok) throw new Error(settled.problem.details);
  const [status, untracked] = await Promise.all([
    gitList(folder, ["status", "--porcelain", "-z", "--no-renames", "--untracked-files=no", "--ignore-submodules"]),
    gitList(folder, ["ls-files", "-z", "--others", ...withoutIgnored]),
  ]);
  // "AD" was staged and then deleted, so it is in neither the folder nor the history.
  const edited = status.filter((line) => !line.startsWith("AD")).map((line) => line.slice(3));
  const changes: UnsavedChanges = { files: [], leftOut: [] };
  const changed = [...new Set([...edited, ...untracked])];
  const sealed = new Set(await listSealed(folder, changed, ["HEAD"]));
  if (sealed.size > 0) changes.sealed = [...sealed];
  for (const file of changed.filter((each) => !sealed.has(each))) {
    const size = (await lstat(path.join(folder, file)).catch(() => null))?.size ?? 0;
    // A trailing slash marks a repository within this one.
    const stays = isPrivateFile(file) || size > largestSavedBytes || file.endsWith("/");
    (stays ? changes.leftOut : changes.files).push(file);
  }
  return changes;
}

/** Commits these files alone, or nothing. Whatever else the owner has staged stays staged. `failed` opens a refusal. */
export async function commitFiles(folder: string, files: string[], message: string, failed: string): Promise<Result> {
  const refuse = folderRefusals(folder, failed);
  const made = await makeCommit(folder, files, message).then(ok<FolderChange>, refuse.cannotWrite);
  if (!made.ok) return made;
  const changed = await changeFolder(folder, made.value, failed);
  if (!changed.ok) return changed;
  return changed.value === "made" ? ok() : refuse.busy();
}

/** In an index of its own, so that git holds no lock of the owner's while it reads their files. */
function makeCommit(folder: string, files: string[], message: string): Promise<FolderChange> {
  return withPrivateFolder(async (scratch) => {
    const env = { GIT_INDEX_FILE: path.join(scratch, "index") };
    const [ref, base] = [await shownRef(folder), await resolveCommit(folder, "HEAD")];
    await git(folder, ["read-tree", base ?? "--empty"], { env });
    const update = ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"];
    await git(folder, update, { env, input: files.join("\0") });
    const tree = (await git(folder, ["write-tree"], { env })).trim();
    const head = (await git(folder, ["commit-tree", tree, ...(base ? ["-p", base] : []), "-m", message])).trim();
    const saved = (await git(folder, ["ls-files", "-z", "--stage"], { env })).split("\0");
    const byFile = new Map(saved.map((entry) => [entry.slice(entry.indexOf("\t") + 1), entry]));
    const entries = files.map((file) => `${byFile.get(file) ?? `0 ${"0".repeat(head.length)}\t${file}`}\0`).join("");
    return { ref, base, head, files: { entries } };
  });
}
