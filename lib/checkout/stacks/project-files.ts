import { lstat, readdir, readFile } from "node:fs/promises";
import path from "node:path";

export type ProjectFiles = {
  /** The files near the top of the project, with relative paths. */
  paths: string[];
  has: (file: string) => boolean;
  /** The text of a file, or "" when there is none. */
  read: (file: string) => Promise<string>;
};

const notTheProjects = /^(\..*|node_modules|venv|env|site-packages|__pycache__|dist|build|vendor|coverage|fixtures)$/;
const limits = { depth: 4, files: 5000, bytes: 20_000_000 };

/** A bounded view of a folder, since an owner may point us at anything. Links are not followed. */
export async function openProject(folder: string): Promise<ProjectFiles> {
  const paths: string[] = [];
  let level = [""];
  for (let depth = 0; depth < limits.depth; depth++) {
    const below: string[] = [];
    for (const parent of level.slice(0, limits.files)) {
      if (paths.length > limits.files) break;
      for (const entry of await readdir(path.join(folder, parent), { withFileTypes: true }).catch(() => [])) {
        const relative = path.posix.join(parent, entry.name);
        if (!entry.isDirectory()) paths.push(relative);
        else if (!notTheProjects.test(entry.name)) below.push(relative);
      }
    }
    level = below;
  }
  return { paths, has: (file) => paths.includes(file), read: (file) => readText(path.join(folder, file)) };
}

async function readText(file: string): Promise<string> {
  const stats = await lstat(file).catch(() => null);
  if (!stats?.isFile() || stats.size > limits.bytes) return "";
  const bytes = await readFile(file).catch(() => Buffer.alloc(0));
  // PowerShell writes `pip freeze > requirements.txt` as UTF-16.
  return bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf16le" : "utf8").replace(/^\uFEFF/, "");
}

/** A word for `sh`, in quotes only where it needs them. */
export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
