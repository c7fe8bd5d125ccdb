import { readdir } from "node:fs/promises";
import path from "node:path";

const wanted = /^(package(-lock)?\.json|npm-shrinkwrap\.json|yarn\.lock|pnpm-lock\.yaml|bun\.lock)$/;
const limits = { depth: 4, folders: 2000 };

/** The manifests and lockfiles wherever a part may lie, with full paths. Links are not followed. */
export async function findInstallFiles(top: string): Promise<string[]> {
  const folders = [{ folder: top, depth: 0 }];
  const files: string[] = [];
  for (const { folder, depth } of folders) {
    for (const entry of await readdir(folder, { withFileTypes: true }).catch(() => [])) {
      const found = path.join(folder, entry.name);
      if (entry.isFile() && wanted.test(entry.name)) files.push(found);
      const isOwn = entry.isDirectory() && !/^(\.|node_modules$)/.test(entry.name);
      if (isOwn && depth < limits.depth && folders.length < limits.folders)
        folders.push({ folder: found, depth: depth + 1 });
    }
  }
  return files;
}
