import { constants, readlinkSync, realpathSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import path from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { diskEntry, readPlainFile, unreadableEntry } from "./folder/disk-entry";
import { listFolder } from "./folder/list-folder";
import { type FoundRepository, openRepository } from "./folder/repository";
import type { CopyableVersion } from "./folder/write-version";
import type { FileEntry } from "./version";

export type FolderVersion = CopyableVersion & {
  /** Other projects. Their files are not among these. */
  submodules: string[];
  /** Tracked, but kept off the disk by a sparse checkout: they were not removed. */
  sparse: string[];
};

type Found = { files: Map<string, FileEntry>; submodules: string[]; sparse: string[] };
type Reading = { scratch: string; signal?: AbortSignal };

const filesBetweenBreaths = 500;

/** A real folder's files as they stand: edited and new ones too, and ignored ones only if they are tracked. */
export async function folderVersion(
  folder: string,
  repository: FoundRepository | null,
  reading: Reading,
): Promise<FolderVersion> {
  const found = await findFiles(folder, repository, reading);
  const readOne = (file: string): Buffer => {
    const entry = found.files.get(file);
    if (!entry) throw new Error(`${folder} has no file ${file}`);
    if (entry.unreadable) return Buffer.alloc(0);
    const place = path.join(folder, file);
    return entry.isLink ? readlinkSync(place, "buffer") : readPlainFile(place);
  };
  return {
    ...found,
    async read(paths) {
      const contents: Buffer[] = [];
      // Reading small files in turn is several times quicker than through the thread pool.
      for (const file of paths) if (contents.push(readOne(file)) % filesBetweenBreaths === 0) await breathe();
      return contents;
    },
    async copyFiles(paths, target) {
      for (const file of paths) {
        reading.signal?.throwIfAborted();
        await copyFile(path.join(folder, file), path.join(target, file), constants.COPYFILE_FICLONE);
      }
    },
  };
}

async function findFiles(folder: string, repository: FoundRepository | null, reading: Reading): Promise<Found> {
  const { tracked, untracked, nested, submodules, closed } = await listFolder(folder, repository, reading.scratch);
  const found: Found = { files: new Map(), submodules, sparse: [] };
  const isDirect = directFolders();
  for (const [index, file] of [...tracked.keys(), ...untracked].entries()) {
    if (index % filesBetweenBreaths === 0) await breathe(undefined, { signal: reading.signal });
    const [place, indexed] = [path.join(folder, file), tracked.get(file)];
    if (/(^|\/)\.\.\//.test(file) || !isDirect(path.dirname(place))) continue;
    const entry = diskEntry(place, indexed, repository?.hash ?? "sha1");
    if (entry) found.files.set(file, entry);
    else if (indexed?.isSparse) found.sparse.push(file);
  }
  for (const name of closed) found.files.set(name, unreadableEntry(`unreadable-${name}`));

  // Some tools start a repository in each part of an app that they make. Those parts are the owner's code too.
  for (const name of nested) {
    const top = path.join(folder, name);
    const inner = await findFiles(top, await openRepository(top, path.join(top, ".git")), reading);
    for (const [file, entry] of inner.files) found.files.set(`${name}/${file}`, entry);
    found.submodules.push(...inner.submodules.map((each) => `${name}/${each}`));
  }
  return found;
}

/** Git may still list files in a folder that has since become a link. */
function directFolders(): (folder: string) => boolean {
  const known = new Map<string, boolean>();
  return (folder) => {
    try {
      if (!known.has(folder)) known.set(folder, realpathSync(folder) === folder);
    } catch {
      // Its files turn out to be gone or closed, one by one.
      known.set(folder, true);
    }
    return known.get(folder) === true;
  };
}
