import { statSync } from "node:fs";
import path from "node:path";
import { matchGoalsToFolder } from "../owner/backup/find-work";
import { getProject, listProjectFolders } from "../store/projects";

/** Gives a look at the projects' folders. Git is asked only when a history has come, gone or been replaced. */
export function folderWatcher(): () => Promise<void> {
  const seen = new Map<string, string>();
  return async () => {
    for (const { id, folder } of await listProjectFolders()) {
      const history = statSync(path.join(folder, ".git"), { throwIfNoEntry: false });
      // A clone makes its folder first, and is whole only when it has an index.
      const hasIndex = statSync(path.join(folder, ".git", history?.isDirectory() ? "index" : ""), {
        throwIfNoEntry: false,
      });
      const stamp = [folder, history?.ino, history?.birthtimeMs, hasIndex !== undefined].join();
      if (seen.get(id) !== stamp && (await matchGoalsToFolder(await getProject(id))).ok) seen.set(id, stamp);
    }
  };
}
