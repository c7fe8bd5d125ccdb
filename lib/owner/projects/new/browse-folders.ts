import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { fail, ok, type Result } from "../../../domain/problem";
import { locateFolder } from "../../../git/folder/locate-folder";

export type BrowsedFolder = {
  path: string;
  parent: string | null;
  folders: { name: string; path: string; looksLikeApp: boolean }[];
  /** How many more there are than the list holds. */
  more: number;
};

const mostListed = 300;
const appMarkers = [".git", "package.json", "pyproject.toml", "requirements.txt", "index.html"];

/** The folders in a folder, for choosing one without typing. It starts at the owner's home. */
export async function browseFolders(typed = os.homedir()): Promise<Result<BrowsedFolder>> {
  const located = await locateFolder(typed);
  if (!located.ok) return located;
  const folder = located.value;
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => null);
  if (!entries) return fail("We are not allowed to look in that folder.", "Choose another one.");
  const names = entries
    .filter((entry) => entry.isDirectory() && !entry.name.startsWith(".") && entry.name !== "node_modules")
    .map(({ name }) => name)
    .sort((first, second) => first.localeCompare(second));
  return ok({
    path: folder,
    parent: path.dirname(folder) === folder ? null : path.dirname(folder),
    folders: names.slice(0, mostListed).map((name) => ({
      name,
      path: path.join(folder, name),
      looksLikeApp: appMarkers.some((marker) => existsSync(path.join(folder, name, marker))),
    })),
    more: Math.max(0, names.length - mostListed),
  });
}
