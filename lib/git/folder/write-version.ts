import { mkdir, realpath, rm, symlink } from "node:fs/promises";
import path from "node:path";
import { installedFolderOf } from "../../domain/file-kinds";
import { isWithin } from "../../sandbox/is-within";
import type { Version } from "../version";

/** A version that can be laid out on disk. */
export type CopyableVersion = Version & {
  /** Plain files only, with their right to be run. Their folders are there already. */
  copyFiles: (paths: string[], folder: string) => Promise<void>;
};

/** Into a real folder that holds no links yet. Installed packages, and links that lead out, are left behind. */
export async function writeVersion(version: CopyableVersion, folder: string): Promise<void> {
  const entries = [...version.files].filter(
    ([file, { unreadable }]) => !unreadable && !installedFolderOf(file) && !/(^|\/)(\.\.|\.git)(\/|$)/i.test(file),
  );
  const parents = new Set([folder, ...entries.map(([file]) => path.dirname(path.join(folder, file)))]);
  for (const parent of parents) await mkdir(parent, { recursive: true });
  const files = entries.filter(([, { isLink }]) => !isLink).map(([file]) => file);
  await version.copyFiles(files, folder);

  // Links come last, so that nothing is written through one.
  const links = entries.filter(([, { isLink }]) => isLink).map(([file]) => file);
  const targets = (await version.read(links)).map(String);
  const made: string[] = [];
  for (const [index, target] of targets.entries()) {
    const link = path.join(folder, links[index] ?? "");
    if (!isWithin(folder, path.resolve(path.dirname(link), target))) continue;
    await symlink(target, link);
    made.push(link);
  }
  // One link can lead out by way of another.
  for (const link of made) if (!isWithin(folder, await realpath(link).catch(() => folder))) await rm(link);
}
