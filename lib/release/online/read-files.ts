import { readdir, readFile, stat } from "node:fs/promises";
import path from "node:path";
import { installedFolderOf, isMediaFile } from "../../domain/file-kinds";
import { inBatches } from "../../domain/in-batches";
import type { FileEntry, Version } from "../../git/version";
import { decodeText } from "../../wording/decode-text";

/** `text` is null for what is not text, and `start` is its first bytes. */
export type ReadFile = { path: string; text: string | null; start: string; isUnread: boolean };

const mostBytes = 30_000_000;
const filesAtOnce = 64;

/** Each plain file, a few at a time. Media holds no words, and is not opened. */
export async function* readFiles({ files, read }: Version, paths = [...files.keys()]): AsyncGenerator<ReadFile> {
  const plain = paths.filter((file) => files.get(file)?.isLink === false);
  const isSkipped = (file: string): boolean =>
    (files.get(file)?.size ?? 0) > mostBytes || (isMediaFile(file) && !/\.svg$/i.test(file));
  for (const file of plain.filter(isSkipped)) yield { path: file, text: null, start: "", isUnread: true };
  const opened = plain.filter((file) => !isSkipped(file));
  for (const batch of inBatches(opened, filesAtOnce)) {
    for (const [index, bytes] of (await read(batch)).entries()) {
      const text = decodeText(bytes)?.replace(/\r\n?/g, "\n") ?? null;
      yield { path: batch[index] ?? "", text, start: bytes.toString("latin1", 0, 200), isUnread: false };
    }
  }
}

/** What lies in a folder, less git's own files and installed packages. No link is followed, and no file has an id. */
export async function diskVersion(folder: string): Promise<Version> {
  const files = new Map<string, FileEntry>();
  const walk = async (parent: string): Promise<void> => {
    for (const entry of await readdir(path.join(folder, parent), { withFileTypes: true })) {
      const file = path.posix.join(parent, entry.name);
      if (entry.name === ".git" || installedFolderOf(`${file}/`)) continue;
      if (entry.isDirectory()) await walk(file);
      else if (entry.isSymbolicLink()) files.set(file, { id: "", size: 0, isLink: true });
      else if (entry.isFile())
        files.set(file, { id: "", size: (await stat(path.join(folder, file))).size, isLink: false });
    }
  };
  await walk("");
  return { files, read: (paths) => Promise.all(paths.map((file) => readFile(path.join(folder, file)))) };
}
