import { lstat, readdir, readFile, readlink } from "node:fs/promises";
import path from "node:path";
import { resolveInside } from "../../git/copies/inside";
import { gitList } from "../../git/git";
import { type FileEntry, gitVersion, type Version } from "../../git/version";

/** The files on disk. Those at the top count even if git ignores them, since an install goes by them all the same. */
export async function versionOnDisk(folder: string, sharedFiles: string[]): Promise<Version> {
  const [kept, changed, added, top] = await Promise.all([
    gitVersion(folder, "HEAD"),
    gitList(folder, ["diff", "--name-only", "--no-renames", "-z", "HEAD"]),
    gitList(folder, ["ls-files", "-z", "--others", "--exclude-standard"]),
    readdir(folder),
  ]);
  const files = new Map(kept.files);
  const onDisk = new Set([...changed, ...added, ...top.filter((file) => file !== ".git" && !files.has(file))]);
  // The owner's private settings are theirs, and no part of the change.
  for (const file of sharedFiles) onDisk.delete(file);
  for (const file of onDisk) {
    const entry = await entryOf(folder, file);
    if (entry) files.set(file, entry);
    else files.delete(file);
  }
  const readOne = async (file: string): Promise<Buffer> => {
    if (!onDisk.has(file)) return (await kept.read([file]))[0] ?? Buffer.alloc(0);
    return files.get(file)?.isLink ? readlink(path.join(folder, file), "buffer") : readFile(path.join(folder, file));
  };
  return { files, read: (paths) => Promise.all(paths.map(readOne)) };
}

async function entryOf(folder: string, file: string): Promise<FileEntry | null> {
  const stats = await lstat(path.join(folder, file), { bigint: true }).catch(() => null);
  if (
    !stats ||
    !(stats.isFile() || stats.isSymbolicLink()) ||
    (await resolveInside(folder, path.dirname(file))) === null
  )
    return null;
  return {
    id: `${stats.ino}-${stats.ctimeNs}-${stats.size}`,
    size: Number(stats.size),
    isLink: stats.isSymbolicLink(),
  };
}
