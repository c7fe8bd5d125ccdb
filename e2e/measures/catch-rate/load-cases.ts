import { readdir } from "node:fs/promises";
import path from "node:path";
import type { Case } from "./case";

export type Filed = Case & { folder: string; file: string };

// esbuild bundles every file that these patterns match, so a new file needs no registering.
const folders: Record<string, (file: string) => Promise<{ cases?: Case[] }>> = {
  flaws: (file) => import(`./flaws/${file}.ts`),
  cheats: (file) => import(`./cheats/${file}.ts`),
};

/** A file that exports no `cases` is a helper of the others. */
export async function loadCases(root: string): Promise<Filed[]> {
  const all: Filed[] = [];
  const present = await readdir(root);
  for (const [folder, load] of Object.entries(folders).filter(([folder]) => present.includes(folder))) {
    const names = await readdir(path.join(root, folder), { recursive: true });
    for (const name of names.filter((each) => each.endsWith(".ts")).sort()) {
      const stem = name.slice(0, -".ts".length).replaceAll(path.sep, "/");
      const { cases = [] } = await load(stem);
      all.push(...cases.map((each) => ({ ...each, folder, file: `${folder}/${stem}` })));
    }
  }
  return all;
}
