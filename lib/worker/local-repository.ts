import { existsSync } from "node:fs";
import path from "node:path";
import { vetPackages } from "../check-up/look/get-ready";
import { filesOnDisk } from "../checkout/files/files-on-disk";
import { namesSetIn } from "../checkout/files/share-private-files";
import { findSpec } from "../checkout/spec/find-spec";
import type { Problem } from "../domain/problem";
import type { Project } from "../domain/projects/project";
import type { Repository } from "../engine/computer";
import { findNeededFiles } from "../git/copies/private-files";
import { sharedGitFolder } from "../git/copies/working-copy";
import { currentBranch, resolveCommit } from "../git/git";
import { gitHistory } from "../git/git-history";
import { commitTree, deleteBranch, moveBranch } from "../git/history/goal-branch";
import { findLanding, landWork } from "../git/history/land-work";
import { findMissingWork } from "../owner/backup/find-work";
import { putBackOwed } from "../owner/backup/put-back";
import { listToSave } from "../release/online/list-to-save";
import { findFullDisk, leastRoomBytes } from "../store/database/disk-room";

export function localRepository(project: Pick<Project, "id" | "folder">): Repository {
  const { folder } = project;
  return {
    ...gitHistory(folder),
    files: filesOnDisk(folder),
    async startingPoint() {
      const base = await resolveCommit(folder, "HEAD");
      if (!base) return null;
      const [target, gitFolder, unsaved] = await Promise.all([
        currentBranch(folder),
        sharedGitFolder(folder),
        listToSave(folder),
      ]);
      return { base, target, gitFolder, unsavedFiles: unsaved.files.length };
    },
    findSpec: (setUp) => findSpec(folder, setUp),
    vetPackages: (commit, { confined, signal }) => vetPackages({ folder, commit, signal }, confined),
    async findNeededFiles(failureOutput, settings) {
      const holdsSetting = async (file: string): Promise<boolean> =>
        (await namesSetIn(folder, [file])).some((name) => settings.includes(name));
      const found = await findNeededFiles(folder, failureOutput);
      return Promise.all(
        found.map(async (file) => ({ ...file, named: file.named || (await holdsSetting(file.path)) })),
      );
    },
    commit: (tree, parent, message) => commitTree(folder, tree, parent, message),
    moveBranch: (branch, commit) => moveBranch(folder, branch, commit),
    deleteBranch: (branch) => deleteBranch(folder, branch),
    land: (work) => landWork(folder, work),
    findLanding: (work) => findLanding(folder, work),
    findUpset: () => findUpset(folder),
    finishRestore: () => putBackOwed(project),
    findMissingWork: (workspace) => findMissingWork({ workspace }, project),
  };
}

async function findUpset(folder: string): Promise<Problem | null> {
  if (!existsSync(path.join(folder, ".git"))) {
    return {
      cause: "We cannot find your app's folder, or the history in it. It may have been moved or deleted.",
      next: `Say where it is now, or put it back at ${folder} and try again.`,
    };
  }
  const full = await findFullDisk(folder);
  if (full === null) return null;
  return {
    cause: "This computer's disk is full, or very nearly.",
    next: "The work so far is kept. Free some space, then try again.",
    details: `Less than ${leastRoomBytes / 1e6} MB is free for ${full}.`,
  };
}
