import { git } from "../git";

/** A file as git has it. */
export type Stored = { mode: string; id: string };
/** `entry` is its line for `update-index --index-info`. */
export type Difference = { file: string; before: Stored | null; after: Stored | null; entry: string };

/** By `diff-tree` or `diff-index`. A submodule counts as no file, since its folder is another project's. */
export async function listDifferences(folder: string, [command = "", ...args]: string[]): Promise<Difference[]> {
  const raw = await git(folder, [command, "-r", "-z", "--no-renames", ...args]);
  const stored = (mode = "", id = ""): Stored | null => (/^1[02]0/.test(mode) ? { mode, id } : null);
  return [...raw.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w\0([^\0]+)\0/g)].map(
    ([, oldMode, mode, oldId, id, file = ""]) => ({
      file,
      before: stored(oldMode, oldId),
      after: stored(mode, id),
      entry: `${mode} ${id}\t${file}\0`,
    }),
  );
}
