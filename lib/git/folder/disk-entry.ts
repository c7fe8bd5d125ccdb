import { createHash } from "node:crypto";
import fs, { type BigIntStats } from "node:fs";
import { limits } from "../../domain/goals/limits";
import type { FileEntry } from "../version";
import type { Indexed } from "./list-folder";

const { O_RDONLY, O_NOFOLLOW, O_NONBLOCK, R_OK } = fs.constants;
const plainReading = O_RDONLY | O_NOFOLLOW | O_NONBLOCK;

const chunk = Buffer.allocUnsafe(1 << 20);

export function unreadableEntry(id: string): FileEntry {
  return { id, size: 0, isLink: false, unreadable: true };
}

/** With the id that git would give it. Null for what is gone, or is neither file nor link. */
export function diskEntry(
  file: string,
  indexed: Pick<Indexed, "id" | "stamp"> | undefined,
  hash: string,
): FileEntry | null {
  let knownId: string | undefined;
  try {
    const stats = fs.lstatSync(file, { bigint: true });
    const [size, isLink] = [Number(stats.size), stats.isSymbolicLink()];
    if (!isLink && !stats.isFile()) return null;
    if (indexed?.stamp === stampOf(stats)) knownId = indexed.id;
    // No gate reads a file this large, and with no past there is nothing to compare it with.
    if (!indexed && size > limits.packageListBytes) knownId = `large-${stats.ino}-${stampOf(stats)}`;
    if (!isLink) fs.accessSync(file, R_OK);
    return { id: knownId ?? blobId(file, size, isLink, hash), size, isLink };
  } catch (error) {
    const isGone = /^(ENOENT|ENOTDIR)$/.test((error as NodeJS.ErrnoException).code ?? "");
    // A name that is not UTF-8 reaches us garbled, and so only seems to be gone.
    return isGone && !file.includes("\uFFFD") ? null : unreadableEntry(knownId ?? `unreadable-${file}`);
  }
}

/** Never follows a link, or waits on a pipe. */
export function readPlainFile(file: string): Buffer {
  const handle = fs.openSync(file, plainReading);
  try {
    return fs.readFileSync(handle);
  } finally {
    fs.closeSync(handle);
  }
}

function stampOf({ ctimeNs, mtimeNs, size }: BigIntStats): string {
  const time = (nanoseconds: bigint): string => `${nanoseconds / 1_000_000_000n}:${nanoseconds % 1_000_000_000n}`;
  return `${time(ctimeNs)}/${time(mtimeNs)}/${BigInt.asUintN(32, size)}`;
}

function blobId(file: string, size: number, isLink: boolean, algorithm: string): string {
  const hash = createHash(algorithm).update(`blob ${size}\0`);
  if (isLink) return hash.update(fs.readlinkSync(file, "buffer")).digest("hex");
  const handle = fs.openSync(file, plainReading);
  try {
    for (let read = fs.readSync(handle, chunk); read > 0; read = fs.readSync(handle, chunk))
      hash.update(chunk.subarray(0, read));
  } finally {
    fs.closeSync(handle);
  }
  return hash.digest("hex");
}
