import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import path from "node:path";
import { installedFolderOf } from "../../domain/file-kinds";
import { tryGit } from "../../git/git";

/** `file` is from the top of the app. `committed`: git has these very contents. A repository is not gone into. */
export type AppEntry = { file: string; kind: "folder" | "link" | "repository" | "committed" | "uncommitted" };

/** All that is in an app's folder, less installed packages and tools' caches, which are made again when they are needed. */
export async function* walkApp(folder: string): AsyncGenerator<AppEntry> {
  const [tracked, changed] = [await listFiles(folder, "--cached"), new Set(await listFiles(folder, "--modified"))];
  const committed = new Set(tracked.filter((file) => !changed.has(file)));
  const trackedInstalls = new Set(tracked.map(installedFolderOf));

  async function* walk(under: string): AsyncGenerator<AppEntry> {
    for (const entry of await readdir(path.join(folder, under), { withFileTypes: true })) {
      const file = path.posix.join(under, entry.name);
      if (entry.isSymbolicLink()) yield { file, kind: "link" };
      else if (entry.isFile()) yield { file, kind: committed.has(file) ? "committed" : "uncommitted" };
      else if (!entry.isDirectory()) continue;
      else if (entry.name === ".git") yield { file, kind: "repository" };
      else if (installedFolderOf(`${file}/`) !== file || trackedInstalls.has(file)) {
        yield { file, kind: "folder" };
        yield* walk(file);
      }
    }
  }
  yield* walk("");
}

async function listFiles(folder: string, which: string): Promise<string[]> {
  if (!existsSync(path.join(folder, ".git"))) return [];
  return (await tryGit(folder, ["ls-files", "-z", which])).stdout.split("\0").filter(Boolean);
}
