import { git, gitBytes, gitList } from "./git";

/** `id` is the same wherever the content is, so it also serves as the key of a cache. */
export type FileEntry = { id: string; size: number; isLink: boolean; unreadable?: boolean };

/** One state of a project's files. Paths are relative, with forward slashes. */
export type Version = {
  files: ReadonlyMap<string, FileEntry>;
  /** In the order asked for. A link gives where it points, and is never followed. */
  read: (paths: string[]) => Promise<Buffer[]>;
};

/** Keeps one answer from git small, unless a single file is larger. */
const mostBytesAtOnce = 32_000_000;

const knownSizes = new Map<string, Map<string, number>>();
const mostFoldersKnown = 8;

/** `revision` is a commit or a tree, or `COMMIT:folder` for part of one. Submodules are other projects. */
export async function gitVersion(folder: string, revision: string): Promise<Version> {
  const listed = (await gitList(folder, ["ls-tree", "-r", "-z", "--full-tree", revision])).flatMap((entry) => {
    const [, mode, id = "", path = ""] = /^(\d+) blob (\w+)\t(.*)$/s.exec(entry) ?? [];
    return mode ? { mode, id, path } : [];
  });
  return blobsVersion(folder, listed);
}

export type BlobAt = { mode: string; id: string; path: string };

/** Files that git holds, whether or not any one commit has them all. */
export async function blobsVersion(folder: string, listed: BlobAt[]): Promise<Version> {
  const sizes = await sizesOf(
    folder,
    listed.map(({ id }) => id),
  );
  const files = new Map<string, FileEntry>();
  for (const { mode, id, path } of listed) {
    const size = sizes.get(id);
    if (size !== undefined) files.set(path, { id, size, isLink: mode === "120000" });
  }
  const entryOf = (path: string): FileEntry => {
    const entry = files.get(path);
    if (!entry) throw new Error(`This version has no file ${path}`);
    return entry;
  };
  return { files, read: (paths) => readBlobs(folder, paths.map(entryOf)) };
}

/** Git opens each object to tell its size, which is most of the cost of a listing. One that is missing has none. */
async function sizesOf(folder: string, ids: string[]): Promise<Map<string, number>> {
  const sizes = knownSizes.get(folder) ?? new Map<string, number>();
  if (knownSizes.set(folder, sizes).size > mostFoldersKnown) knownSizes.delete(knownSizes.keys().next().value ?? "");
  const input = ids.flatMap((id) => (sizes.has(id) ? [] : `${id}\n`)).join("");
  const answers = input && (await git(folder, ["cat-file", "--batch-check", "--buffer"], { input }));
  for (const [, id = "", size] of answers.matchAll(/^(\w+) blob (\d+)$/gm)) sizes.set(id, Number(size));
  return sizes;
}

async function readBlobs(folder: string, entries: FileEntry[]): Promise<Buffer[]> {
  const blobs: Buffer[] = [];
  for (const batch of inBatches(entries)) {
    const input = batch.map(({ id }) => `${id}\n`).join("");
    const output = await gitBytes(folder, ["cat-file", "--batch"], input);
    // Each comes as a line that names it, its bytes, and a line end.
    let position = 0;
    for (const { size } of batch) {
      const start = output.indexOf("\n", position) + 1;
      blobs.push(output.subarray(start, start + size));
      position = start + size + 1;
    }
  }
  return blobs;
}

function inBatches(entries: FileEntry[]): FileEntry[][] {
  const batches: FileEntry[][] = [];
  let room = 0;
  for (const entry of entries) {
    if (entry.size >= room) {
      batches.push([]);
      room = mostBytesAtOnce;
    }
    batches.at(-1)?.push(entry);
    room -= entry.size;
  }
  return batches;
}
