import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import path from "node:path";
import { isSettingsExample } from "../../domain/file-kinds";
import { limits } from "../../domain/goals/limits";
import { fail, ok, type Result } from "../../domain/problem";
import { folderRefusals } from "../../wording/history/folder-refusals";
import { settleFolder } from "../change/settle-folder";
import { listIgnoredTops } from "../copies/snapshot";
import { gitFrom, gitList, resolveCommit } from "../git";
import { commitFiles, listUnsavedChanges } from "../unsaved-changes";

const failed = "We could not start a history in this folder.";

/** Makes sure that the folder is a repository with a commit to build on. No file in it is changed. */
export async function startHistory(folder: string, listToSave = listUnsavedChanges): Promise<Result> {
  if (!existsSync(path.join(folder, ".git"))) {
    const outer = await enclosingProject(folder);
    if (outer) return fail("This folder is one part of a bigger project.", `Choose the whole project: ${outer}`);
    const made = await makeRepository(folder).then(() => ok(), folderRefusals(folder, failed).cannotWrite);
    if (!made.ok) return made;
  }
  const settled = await settleFolder(folder);
  if (!settled.ok) return settled;
  if (await resolveCommit(folder, "HEAD")) return ok();

  const { files } = await listToSave(folder);
  if (files.length > limits.projectFiles) {
    return fail(
      `This folder holds more than ${limits.projectFiles.toLocaleString("en")} files, so it looks like more than one app.`,
      "Choose the folder of the app itself.",
    );
  }
  const examples = (await gitList(folder, listIgnoredTops)).filter(isSettingsExample);
  return commitFiles(folder, [...files, ...examples], "Save the first version", failed);
}

/** It appears only once it is whole, since git cannot mend one that it left half made. */
async function makeRepository(folder: string): Promise<void> {
  const draft = path.join(folder, ".wheelhouse-new-history");
  await rm(draft, { recursive: true, force: true });
  try {
    const made = await gitFrom(folder, ["--git-dir", draft, "init", "--quiet", "--initial-branch=main"]);
    if (made.exitCode !== 0) throw new Error(made.stderr);
    const set = await gitFrom(folder, ["config", "--file", path.join(draft, "config"), "core.bare", "false"]);
    if (set.exitCode !== 0) throw new Error(set.stderr);
    await rename(draft, path.join(folder, ".git"));
  } catch (error) {
    await rm(draft, { recursive: true, force: true });
    throw error;
  }
}

/** The top of the repository that already tracks files in this folder, if there is one. */
async function enclosingProject(folder: string): Promise<string | null> {
  const tracked = await gitFrom(folder, ["ls-files"]);
  if (tracked.exitCode !== 0 || tracked.stdout === "") return null;
  return (await gitFrom(folder, ["rev-parse", "--show-toplevel"])).stdout.trim();
}
