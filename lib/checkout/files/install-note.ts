import { existsSync } from "node:fs";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import type { Part } from "../../domain/projects/app-spec";
import type { WorkingCopy } from "../../store/home/copy-folders";

/** Notes what a good install left, so that a missing or half-made one can be told from it. */
export async function noteInstall(copy: WorkingCopy, parts: Part[]): Promise<void> {
  const entries: string[] = [];
  for (const folder of new Set(["", ...parts.map((part) => part.folder)])) {
    const packages = path.join(copy.folder, folder, "node_modules");
    const names = (await readdir(packages).catch(() => [])).filter((name) => !name.startsWith("."));
    entries.push(...names.map((name) => path.join(packages, name)));
  }
  await writeFile(noteFile(copy), JSON.stringify(entries));
}

export async function forgetInstall(copy: WorkingCopy): Promise<void> {
  await rm(noteFile(copy), { force: true });
}

export async function isInstalled(copy: WorkingCopy): Promise<boolean> {
  const noted: string[] | null = await readFile(noteFile(copy), "utf8")
    .then(JSON.parse)
    .catch(() => null);
  return noted?.every((entry) => existsSync(entry)) ?? false;
}

function noteFile(copy: WorkingCopy): string {
  return path.join(copy.root, "installed.json");
}
