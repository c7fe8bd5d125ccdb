import { existsSync } from "node:fs";
import { mkdir, readFile, realpath, rm } from "node:fs/promises";
import path from "node:path";
import type { WorkingCopy } from "../../store/home/copy-folders";
import { git, tryGit } from "../git";
import { exportSubmodules } from "../submodules";

export function copyExists(copy: WorkingCopy): boolean {
  return existsSync(path.join(copy.folder, ".git"));
}

/** Detached, so that the goal's branch stays free for the owner to check out. Whatever was there is replaced. */
export async function createCopy(projectFolder: string, copy: WorkingCopy, commit: string): Promise<void> {
  await removeCopy(projectFolder, copy);
  await mkdir(copy.scratch, { recursive: true });
  await git(projectFolder, ["worktree", "add", "--quiet", "--force", "--detach", copy.folder, commit]);
  await exportSubmodules(projectFolder, copy.folder, path.join(copy.root, "submodule-index"));
}

/** Only the holder of the goal's lease runs git in a copy, so a lock that it finds there was left by a git that was killed. */
export async function clearStaleLock(copy: WorkingCopy): Promise<void> {
  const gitFolder = await ownGitFolder(copy);
  for (const lock of ["index.lock", "HEAD.lock"]) await rm(path.join(gitFolder, lock), { force: true });
}

/** Has git forget the copy, and leaves its files. */
export async function unlinkCopy(projectFolder: string, copy: WorkingCopy): Promise<void> {
  if (!copyExists(copy) || !existsSync(projectFolder)) return;
  const [own, shared] = [await ownGitFolder(copy), await sharedGitFolder(projectFolder)];
  await rm(path.join(copy.folder, ".git"));
  if (path.dirname(await realpath(own).catch(() => own)) === path.join(shared, "worktrees"))
    await rm(own, { recursive: true });
}

/** A fresh clone that has taken the place of the owner's folder knows nothing of the copy. */
export async function isStillLinked(copy: WorkingCopy): Promise<boolean> {
  return copyExists(copy) && existsSync(await ownGitFolder(copy));
}

async function ownGitFolder({ folder }: WorkingCopy): Promise<string> {
  const pointer = await readFile(path.join(folder, ".git"), "utf8");
  return path.resolve(folder, pointer.replace(/^gitdir: /, "").trim());
}

/** Never `git worktree prune`: that would also forget the owner's own worktrees on a drive that is unplugged. */
export async function removeCopy(projectFolder: string, copy: WorkingCopy): Promise<void> {
  const remove = ["worktree", "remove", "--force", "--force", copy.folder];
  if (existsSync(projectFolder)) await tryGit(projectFolder, remove, { endsAlone: true });
  await rm(copy.root, { recursive: true, force: true, maxRetries: 3 });
}

export async function sharedGitFolder(projectFolder: string): Promise<string> {
  return realpath(path.resolve(projectFolder, (await git(projectFolder, ["rev-parse", "--git-common-dir"])).trim()));
}
