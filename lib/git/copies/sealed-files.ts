import { git, missingFilters, tryGit } from "../git";

const pointerStart = "version https://git-lfs.github.com/spec/";
const largestPointerBytes = 1024;

/**
 * Those of `files` that only a filter which this computer lacks could store or bring back, so that no commit of ours may
 * touch them. For Git LFS, they are those that one of `versions` holds as a pointer, since any other is whole as it is.
 * For another required filter they are all that it covers, since it may be there to encrypt them.
 */
export async function listSealed(folder: string, files: string[], versions: string[]): Promise<string[]> {
  if (files.length === 0) return [];
  const answer = await git(folder, ["check-attr", "-z", "--stdin", "filter"], { input: files.join("\0") });
  const covered = [...answer.matchAll(/([^\0]+)\0filter\0([^\0]*)\0/g)].filter(([, , name]) => name !== "unspecified");
  if (covered.length === 0) return [];

  const missing = await missingFilters(folder);
  const isSetUp = (await tryGit(folder, ["config", "--get-regexp", "^filter\\.lfs\\."])).exitCode === 0;
  const lacksLfs = !isSetUp || missing.some(({ name }) => name === "lfs");
  const sealed: string[] = [];
  for (const [, file = "", filter] of covered) {
    const isSealed =
      filter === "lfs"
        ? lacksLfs && (await isEverPointer(folder, file, versions))
        : missing.some(({ name, required }) => name === filter && required);
    if (isSealed) sealed.push(file);
  }
  return sealed;
}

/** A version is a commit, or "" for the index. */
async function isEverPointer(folder: string, file: string, versions: string[]): Promise<boolean> {
  for (const blob of versions.map((version) => `${version}:./${file}`)) {
    const size = await tryGit(folder, ["cat-file", "-s", blob]);
    if (size.exitCode !== 0 || Number(size.stdout) > largestPointerBytes) continue;
    if ((await tryGit(folder, ["cat-file", "blob", blob])).stdout.startsWith(pointerStart)) return true;
  }
  return false;
}
