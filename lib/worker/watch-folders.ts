import type { Stats } from "node:fs";
import { stat } from "node:fs/promises";
import path from "node:path";
import { matchGoalsToFolder } from "../owner/backup/find-work";
import { getProject, listProjectFolders } from "../store/projects/projects";

/** Gives a look at the projects' folders. Git is asked only when a history has come, gone or been replaced. */
export function folderWatcher(): () => Promise<void> {
  const seen = new Map<string, string>();
  return async () => {
    for (const { id, folder } of await listProjectFolders()) {
      const look = (name: string): Promise<Stats | null> => stat(path.join(folder, name)).catch(() => null);
      // A clone makes its folder first, and is whole only when it has an index.
      const [history, index] = [await look(".git"), await look(".git/index")];
      const stamp = [folder, history?.ino, history?.birthtimeMs, index !== null].join();
      if (seen.get(id) !== stamp && (await matchGoalsToFolder(await getProject(id))).ok) seen.set(id, stamp);
    }
  };
}
