import { lstat, readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { shellQuoted } from "../../domain/escaping/shell-quoted";
import { inBatches } from "../../domain/in-batches";
import { decodeByMark } from "../../wording/decode-text";

export type ProjectFiles = {
  /** The project's own files, with relative paths, those nearest the top first. */
  paths: string[];
  has: (file: string) => boolean;
  /** The text of one of them, or "" when there is none. */
  read: (file: string) => Promise<string>;
};

const installedOrBuilt =
  /^(\.(?!streamlit$|bolt$|lovable$|replit-artifact$).*|node_modules|bower_components|site-packages|__pycache__|dist|build|vendor|coverage|fixtures)$/;
const limits = { depth: 14, entries: 50_000, bytes: 20_000_000 };

/** A bounded view of a folder, less its `hidden` files, since an owner may point us at anything. Links are not followed. */
export async function openProject(folder: string, hidden: string[] = []): Promise<ProjectFiles> {
  const found = new Set<string>();
  let [level, room] = [[""], limits.entries];
  for (let depth = 0; depth < limits.depth; depth++) {
    const below: string[] = [];
    for (const parent of level) {
      if (room <= 0) break;
      const entries = await readdir(path.join(folder, parent), { withFileTypes: true }).catch(() => []);
      const isPythonEnvironment = parent !== "" && entries.some(({ name }) => name === "pyvenv.cfg");
      if (isPythonEnvironment) continue;
      for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1)).slice(0, room)) {
        const relative = path.posix.join(parent, entry.name);
        if (entry.isFile()) found.add(relative);
        else if (entry.isDirectory() && !installedOrBuilt.test(entry.name)) below.push(relative);
      }
      room -= entries.length;
    }
    level = below;
  }
  for (const file of hidden) found.delete(path.posix.normalize(file));

  const texts = new Map<string, Promise<string>>();
  const read = async (file: string): Promise<string> => {
    if (found.has(file) && !texts.has(file)) texts.set(file, readText(path.join(folder, file)));
    return texts.get(file) ?? "";
  };
  return { paths: [...found], has: (file) => found.has(file), read };
}

/** The view from one of its folders. What lies in the folders `without` is not listed, but can still be asked for. */
export function inFolder(project: ProjectFiles, folder: string, without: string[] = []): ProjectFiles {
  const inner = without.filter((other) => isBelow(folder, other));
  return {
    paths: project.paths
      .filter((file) => isBelow(folder, file) && !inner.some((other) => isBelow(other, file)))
      .map((file) => (folder ? file.slice(folder.length + 1) : file)),
    has: (file) => project.has(path.posix.join(folder, file)),
    read: (file) => project.read(path.posix.join(folder, file)),
  };
}

/** The project's own folder is "". */
export function isBelow(folder: string, file: string): boolean {
  return folder === "" ? file !== "" : file.startsWith(`${folder}/`);
}

/** A few at a time, or thousands of files would use up the handles that a process may hold. */
export async function readAll({ read }: ProjectFiles, files: string[]): Promise<string[]> {
  const texts: string[] = [];
  for (const batch of inBatches(files, 64)) texts.push(...(await Promise.all(batch.map(read))));
  return texts;
}

async function readText(file: string): Promise<string> {
  const stats = await lstat(file).catch(() => null);
  if (!stats?.isFile() || stats.size > limits.bytes) return "";
  return readFile(file).then(decodeByMark, () => "");
}

/** A word for `sh`, in quotes only where it needs them. */
export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : shellQuoted(word);
}

/** A command that starts at the top and runs in this folder. */
export function runIn(folder: string, command: string): string {
  return folder ? `cd ${shellWord(`./${folder}`)} && ${command}` : command;
}
