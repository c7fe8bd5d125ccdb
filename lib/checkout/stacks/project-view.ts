import { lstat, readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";

const table = z.record(z.string(), z.string().catch("")).catch({});
const manifestSchema = z.looseObject({ scripts: table, packageManager: z.string().catch("") });

/** A look at a project's files that runs nothing and reads no link. Paths are relative. */
export type ProjectView = {
  /** Empty where there is no such file. */
  read: (file: string) => Promise<string>;
  has: (file: string) => Promise<boolean>;
  /** Names in order, without hidden ones. */
  list: (folder: string) => Promise<string[]>;
  manifest: z.infer<typeof manifestSchema> | null;
};

const mostBytes = 1_000_000;

export async function viewProject(folder: string): Promise<ProjectView> {
  const sizeOf = async (file: string): Promise<number | null> => {
    if (path.normalize(file).startsWith("..")) return null;
    const stats = await lstat(path.join(folder, file)).catch(() => null);
    return stats?.isFile() ? stats.size : null;
  };
  const read = async (file: string): Promise<string> => {
    if (((await sizeOf(file)) ?? Infinity) > mostBytes) return "";
    return (await readFile(path.join(folder, file), "utf8").catch(() => "")).replace(/^\uFEFF/, "");
  };
  return {
    read,
    has: async (file) => (await sizeOf(file)) !== null,
    list: async (below) =>
      (await readdir(path.join(folder, below)).catch(() => [])).filter((name) => !name.startsWith(".")).sort(),
    manifest: parseManifest(await read("package.json")),
  };
}

/** The first of these files that the project has. */
export async function firstOf({ has }: ProjectView, files: string[]): Promise<string | undefined> {
  for (const file of files) if (await has(file)) return file;
  return undefined;
}

function parseManifest(text: string): ProjectView["manifest"] {
  try {
    return manifestSchema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}
