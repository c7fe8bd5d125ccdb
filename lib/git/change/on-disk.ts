import type { Stats } from "node:fs";
import { lstat, readdir } from "node:fs/promises";
import path from "node:path";
import { diskEntry } from "../folder/disk-entry";

/** Something of the owner's stands where the change has to write. */
export class InTheWay extends Error {
  constructor(readonly file: string) {
    super(`${file} differs from the saved version`);
  }
}

export function look(file: string): Promise<Stats | null> {
  return lstat(file).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT" || error.code === "ENOTDIR") return null;
    throw error;
  });
}

/** The id that git would give these very bytes, in a repository with ids like `like`. Null for what is no file or link. */
export function contentId(file: string, like: string): string | null {
  const entry = diskEntry(file, { id: "", stamp: "" }, like.length > 40 ? "sha256" : "sha1");
  if (entry?.unreadable) throw Object.assign(new Error(`${file} cannot be read`), { code: "EACCES", path: file });
  return entry?.id ?? null;
}

/** From the top down. */
export function parentsOf(file: string): string[] {
  const names = file.split("/").slice(0, -1);
  return names.map((_, index) => names.slice(0, index + 1).join("/"));
}

/** The file or link that stands where one of this file's folders should be. A link is never followed. */
export async function blockerOf(folder: string, file: string): Promise<string | null> {
  for (const parent of parentsOf(file)) {
    const found = await look(path.join(folder, parent));
    if (!found?.isDirectory()) return found && parent;
  }
  return null;
}

/** All but the folders. */
export async function filesUnder(folder: string, under: string): Promise<string[]> {
  const files: string[] = [];
  for (const entry of await readdir(path.join(folder, under), { withFileTypes: true })) {
    const file = `${under}/${entry.name}`;
    files.push(...(entry.isDirectory() ? await filesUnder(folder, file) : [file]));
  }
  return files;
}
