import { lstat, readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { decodeByMark } from "../../wording/decode-text";
import type { ProjectFiles } from "../stacks/project-files";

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

async function readText(file: string): Promise<string> {
  const stats = await lstat(file).catch(() => null);
  if (!stats?.isFile() || stats.size > limits.bytes) return "";
  return readFile(file).then(decodeByMark, () => "");
}
