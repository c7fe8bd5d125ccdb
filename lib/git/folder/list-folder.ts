import { stat } from "node:fs/promises";
import path from "node:path";
import { withoutIgnored } from "../git";
import { askGit, type FoundRepository, makeStandIn } from "./repository";

/** What git's index says of a file. `stamp` is null where it cannot vouch for the content. */
export type Indexed = { id: string; mode: string; stamp: string | null; isSparse: boolean };

export type FolderListing = {
  tracked: Map<string, Indexed>;
  untracked: string[];
  /** Folders with a repository of their own, which this one does not know. */
  nested: string[];
  submodules: string[];
  /** Folders that could not be opened. */
  closed: string[];
};

const indexEntry =
  /(\d+) (\w+) (\d)\t([^\0]+)\0 {2}ctime: (\d+:\d+)\n {2}mtime: (\d+:\d+)\n.*\n.*\n {2}size: (\d+)\tflags: (\w+)\n/g;
const flags = { intentToAdd: 0x2000_0000, skipWorktree: 0x4000_0000 };

/** Names only. Git is never asked what changed, since it would run the folder's own filters to find out. */
export async function listFolder(
  folder: string,
  repository: FoundRepository | null,
  scratch: string,
): Promise<FolderListing> {
  if (!repository) await makeStandIn(scratch);
  const place = repository ?? { top: folder, gitFolder: path.join(scratch, ".git") };
  const written = await stat(path.join(place.gitFolder, "index"), { bigint: true }).catch(() => null);
  const [index, others] = await Promise.all([
    askGit(place, ["ls-files", "-z", "--stage", "--debug"], folder),
    askGit(place, ["ls-files", "-z", "--others", ...withoutIgnored], folder),
  ]);
  for (const { exitCode, stderr } of [index, others]) if (exitCode !== 0) throw new Error(`git ls-files: ${stderr}`);

  const entries = readIndex(index.stdout, written?.mtimeNs ?? 0n);
  const names = others.stdout.split("\0").filter(Boolean);
  return {
    tracked: new Map(entries.filter(([, { mode }]) => mode !== "160000")),
    untracked: names.filter((name) => !name.endsWith("/")),
    nested: names.filter((name) => name.endsWith("/")).map((name) => name.slice(0, -1)),
    submodules: entries.filter(([, { mode }]) => mode === "160000").map(([file]) => file),
    closed: [...others.stderr.matchAll(/could not open directory '(.*)\/'/g)].map(([, name = ""]) =>
      path.relative(folder, path.join(place.top, name)),
    ),
  };
}

function readIndex(output: string, writtenAt: bigint): [string, Indexed][] {
  const entries = [...output.matchAll(indexEntry)];
  if (entries.length !== output.split("\0").length - 1) throw new Error("git ls-files: its answer has an unknown form");
  return entries.map(([, mode = "", id = "", stage, file = "", changed, modified = "", size, bits = ""]) => {
    const has = (flag: number): boolean => (Number.parseInt(bits, 16) & flag) !== 0;
    // A file saved in the same moment as the index may have been edited again since.
    const vouches = stage === "0" && !has(flags.intentToAdd) && latestMeantBy(modified) < writtenAt;
    const stamp = vouches ? `${changed}/${modified}/${size}` : null;
    return [file, { id, mode, stamp, isSparse: has(flags.skipWorktree) }];
  });
}

/** In nanoseconds. Where only whole seconds are kept, it may be any moment of that second. */
function latestMeantBy(time: string): bigint {
  const [seconds = 0n, fraction] = time.split(":").map(BigInt);
  return seconds * 1_000_000_000n + (fraction || 999_999_999n);
}
