import { existsSync } from "node:fs";
import { lstat, readFile } from "node:fs/promises";
import path from "node:path";
import { placeFile, resolveInside } from "../../git/copies/inside";
import { listSealed } from "../../git/copies/sealed-files";
import { listIgnored } from "../../git/copies/snapshot";
import { gitList, withoutIgnored } from "../../git/git";
import { submoduleOf } from "../../git/submodules";
import { openProject } from "./open-project";
import { versionOnDisk } from "./version-on-disk";
import type { PathEntry, WorkingFiles } from "./working-files";

export function filesOnDisk(folder: string, sharedFiles: string[] = []): WorkingFiles {
  const listFiles = (...flags: string[]): Promise<string[]> => gitList(folder, ["ls-files", "-z", ...flags]);
  return {
    resolve: (given) => resolveInside(folder, given),
    stat: (file) => entryAt(path.join(folder, file)),
    read: (file) => readFile(path.join(folder, file)),
    write: (file, content) => placeFile(folder, file, content),
    async list(under) {
      const known = await listFiles("--cached", "--others", ...withoutIgnored, "--", under || ".");
      return known.filter((file) => existsSync(path.join(folder, file))).sort();
    },
    async listEdited() {
      const tagged = await listFiles("-t", "--modified", "--others", ...withoutIgnored);
      return tagged.map((entry) => ({ path: entry.slice(2), isNew: entry.startsWith("? ") }));
    },
    listDeleted: () => listFiles("--deleted"),
    listIgnored: (file) => listIgnored(folder, file),
    listSealed: async (files) => listSealed(folder, files ?? (await listFiles()), ["HEAD"]),
    submoduleOf: (file) => submoduleOf(folder, file),
    asProject: (hidden) => openProject(folder, hidden),
    asVersion: () => versionOnDisk(folder, sharedFiles),
  };
}

function entryAt(place: string): Promise<PathEntry> {
  return lstat(place).then(
    (stats) =>
      stats.isFile() ? { kind: "file", size: stats.size } : { kind: stats.isDirectory() ? "folder" : "other" },
    ({ code = "" }: NodeJS.ErrnoException) => (code === "ENOENT" ? { kind: "missing" } : { kind: "invalid", code }),
  );
}
