import { lstat, mkdir, realpath, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { isWithin } from "../../sandbox/is-within";

/**
 * Where a path really leads, with links followed, relative to `folder`. Null when that is outside it or in a git
 * folder. The engine reads and writes with the owner's rights, so a link that a builder made must not lead it out.
 */
export async function resolveInside(folder: string, given: string): Promise<string | null> {
  const root = await realpath(folder);
  const missing: string[] = [];
  let existing = path.resolve(root, given);
  while (!(await lstat(existing).catch(() => null))) {
    missing.unshift(path.basename(existing));
    existing = path.dirname(existing);
  }
  const real = await realpath(existing).catch(() => null);
  if (real === null || !isWithin(root, real)) return null;
  const relative = path.relative(root, path.join(real, ...missing));
  return relative.toLowerCase().split(path.sep).includes(".git") ? null : relative;
}

/** Puts a file of ours at exactly this path, or removes it, whatever a builder left there or on the way there. */
export async function placeFile(folder: string, file: string, content: string | Buffer | null): Promise<void> {
  const target = path.join(folder, file);
  if (!isWithin(folder, target) || target === folder) throw new Error(`${file} is not inside the working copy`);
  let parent = folder;
  for (const name of path.relative(folder, target).split(path.sep).slice(0, -1)) {
    parent = path.join(parent, name);
    if ((await lstat(parent).catch(() => null))?.isDirectory()) continue;
    if (content === null) return;
    await rm(parent, { force: true });
    await mkdir(parent);
  }
  // A script that was executable stays so.
  const old = await lstat(target).catch(() => null);
  await rm(target, { recursive: true, force: true });
  if (content !== null) await writeFile(target, content, { flag: "wx", mode: old?.isFile() ? old.mode : undefined });
}
