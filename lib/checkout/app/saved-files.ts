import { constants, type Stats } from "node:fs";
import { copyFile, lstat, mkdir, readdir, readlink, rm, symlink } from "node:fs/promises";
import path from "node:path";

/** Each path under some folders, parents first, with a stamp that changes when it does. */
export type FileStamps = Map<string, { stats: Stats; stamp: string }>;

/** Packages and build caches hold no data, and losing a cache would make each start a slow one. */
const notData =
  /^(node_modules|\.(git|next|nuxt|svelte-kit|astro|angular|parcel-cache|vite|yarn|npm|cache|venv)|__pycache__)$/;

/** Copies the folders' files into `store`. The function that it gives puts them back; nothing may be running then. */
export async function saveFiles(folders: string[], store: string): Promise<() => Promise<void>> {
  const saved = await listFiles(folders);
  const makers = new Map<string, () => Promise<unknown>>();
  await Promise.all(
    [...saved].map(async ([file, { stats }], index) => {
      const copy = path.join(store, String(index));
      if (stats.isDirectory()) makers.set(file, () => mkdir(file));
      else if (stats.isSymbolicLink()) makers.set(file, symlink.bind(null, await readlink(file), file));
      else if (stats.isFile()) {
        await copyFile(file, copy, constants.COPYFILE_FICLONE);
        makers.set(file, () => copyFile(copy, file, constants.COPYFILE_EXCL));
      }
    }),
  );
  let expected = saved;
  return async () => {
    const now = await listFiles(folders);
    const changed = new Set(differences(expected, now));
    if (changed.size === 0) return;
    // All removals come first, so that nothing is written through a link that the app left in a folder's place.
    for (const file of now.keys()) if (changed.has(file)) await rm(file, { recursive: true, force: true });
    for (const file of saved.keys()) if (changed.has(file)) await makers.get(file)?.();
    expected = await listFiles(folders);
  };
}

export async function listFiles(folders: string[]): Promise<FileStamps> {
  return new Map((await Promise.all(folders.map(entriesAt))).flat());
}

export function differences(before: FileStamps, after: FileStamps): string[] {
  const files = new Set([...before.keys(), ...after.keys()]);
  return [...files].filter((file) => before.get(file)?.stamp !== after.get(file)?.stamp);
}

async function entriesAt(file: string): Promise<[string, { stats: Stats; stamp: string }][]> {
  const stats = await lstat(file).catch(() => null);
  if (!stats) return [];
  // A program can set a file's modification time back, but not this one.
  if (!stats.isDirectory()) return [[file, { stats, stamp: `${stats.ino} ${stats.size} ${stats.ctimeMs}` }]];
  const names = (await readdir(file).catch(() => [])).filter((name) => !notData.test(name));
  const below = await Promise.all(names.map((name) => entriesAt(path.join(file, name))));
  return [[file, { stats, stamp: "folder" }], ...below.flat()];
}
