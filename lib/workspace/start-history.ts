import { existsSync } from "node:fs";
import path from "node:path";
import { limits } from "../model/limits";
import { fail, ok, type Result } from "../model/problem";
import { gitFrom, resolveCommit } from "./git";
import { commitFiles, listUnsavedChanges } from "./unsaved-changes";

/** Makes sure that the folder is a repository with a commit to build on. No file in it is changed. */
export async function startHistory(folder: string): Promise<Result> {
  if (!existsSync(path.join(folder, ".git"))) {
    const outer = await enclosingProject(folder);
    if (outer) return fail("This folder is one part of a bigger project.", `Choose the whole project: ${outer}`);
    const made = await gitFrom(folder, ["init", "--quiet", "--initial-branch=main"]);
    if (made.exitCode !== 0) {
      return fail(
        "We could not start a history in this folder.",
        "Check that you can save files there, then try again.",
        {
          details: made.stderr,
        },
      );
    }
  }
  if (await resolveCommit(folder, "HEAD")) return ok();

  const { files } = await listUnsavedChanges(folder);
  if (files.length > limits.projectFiles) {
    return fail(
      `This folder holds more than ${limits.projectFiles.toLocaleString("en")} files, so it looks like more than one app.`,
      "Choose the folder of the app itself.",
    );
  }
  await commitFiles(folder, files, "Save the first version");
  return ok();
}

/** The top of the repository that already tracks files in this folder, if there is one. */
async function enclosingProject(folder: string): Promise<string | null> {
  const tracked = await gitFrom(folder, ["ls-files"]);
  if (tracked.exitCode !== 0 || tracked.stdout === "") return null;
  return (await gitFrom(folder, ["rev-parse", "--show-toplevel"])).stdout.trim();
}
