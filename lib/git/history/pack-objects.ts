import { copyFile, mkdir, rename } from "node:fs/promises";
import path from "node:path";
import { sharedGitFolder } from "../copies/working-copy";
import { git, gitBytes, tryGit } from "../git";

/** `file` is the first name that the object was met under. */
export type GitObject = { id: string; file: string };

const timeoutMs = 30 * 60_000;
const bytesAtOnce = 20_000_000;
const lines = (items: string[]): string => items.map((item) => `${item}\n`).join("");

/** All that `revisions` and `flags` reach. One that the repository no longer has is passed over. */
export async function listObjects(folder: string, revisions: string[], flags: string[] = []): Promise<GitObject[]> {
  const args = ["rev-list", "--objects", "--ignore-missing", ...flags, "--stdin"];
  const listed = await git(folder, args, { input: lines(revisions), timeoutMs });
  return [...listed.matchAll(/^([0-9a-f]{40,64})(?: (.*))?$/gm)].map(([, id = "", file = ""]) => ({ id, file }));
}

/** Writes a pack and its index into `into`, and gives the pack's path. */
export async function packObjects(folder: string, objects: GitObject[], into: string): Promise<string> {
  await mkdir(into, { recursive: true });
  const input = lines(objects.map(({ id, file }) => `${id} ${file}`));
  // Git drafts a pack among its objects, which may be on another disk, or not ours to write in.
  const env = {
    GIT_OBJECT_DIRECTORY: into,
    GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(path.join(await sharedGitFolder(folder), "objects")),
  };
  const base = path.join(into, "pack", "pack");
  await mkdir(path.dirname(base), { recursive: true });
  return `${base}-${(await git(folder, ["pack-objects", "--quiet", base], { input, env, timeoutMs })).trim()}.pack`;
}

/** Git sees a pack only once it has an index, so one that is cut short does no harm, and adding it again mends it. */
export async function addPack(folder: string, pack: string, name: string): Promise<void> {
  const packs = path.join(await sharedGitFolder(folder), "objects", "pack");
  const [draft, target] = [path.join(packs, `tmp_pack_${name}_${process.pid}`), path.join(packs, `pack-${name}.pack`)];
  await mkdir(packs, { recursive: true });
  await copyFile(pack, draft);
  await git(folder, ["index-pack", "-o", `${draft}.idx`, draft], { timeoutMs });
  await rename(draft, target);
  await rename(`${draft}.idx`, target.replace(/pack$/, "idx"));
}

/** The contents of those that are files of at most `largestBytes`, a few at a time. */
export async function* readFiles(
  folder: string,
  objects: GitObject[],
  largestBytes: number,
): AsyncGenerator<{ file: string; bytes: Buffer }> {
  const named = objects.filter(({ file }) => file);
  const input = lines(named.map(({ id }) => id));
  const facts = (await git(folder, ["cat-file", "--batch-check=%(objecttype) %(objectsize)"], { input })).split("\n");
  const files = named.flatMap((object, index) => {
    const [type, size] = (facts[index] ?? "").split(" ");
    return type === "blob" && Number(size) <= largestBytes ? { ...object, size: Number(size) } : [];
  });
  while (files.length > 0) {
    let total = 0;
    const tooMany = files.findIndex(({ size }) => {
      total += size;
      return total > bytesAtOnce;
    });
    const some = files.splice(0, tooMany > 0 ? tooMany : files.length);
    const output = await gitBytes(folder, ["cat-file", "--batch=%(objectname)"], lines(some.map(({ id }) => id)));
    let position = 0;
    for (const { id, file, size } of some) {
      const start = position + id.length + 1;
      yield { file, bytes: output.subarray(start, start + size) };
      position = start + size + 1;
    }
  }
}

/** Whether the repository has this commit, with all of its files and its past. */
export async function holdsWhole(folder: string, commit: string): Promise<boolean> {
  const args = ["rev-list", "--quiet", "--objects", `${commit}^{commit}`, "--not", "--branches", "--remotes"];
  return (await tryGit(folder, args)).exitCode === 0;
}
