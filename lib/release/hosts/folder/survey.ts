import { createHash } from "node:crypto";
import { createReadStream, type Stats } from "node:fs";
import { lstat, readdir, readlink } from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import type { FileMove } from "../../../domain/live/served-folder";

/** `ours` and `incoming` give each file's digest. One of ours with an empty digest is ours whatever it holds. */
export type WantedFiles = { folder: string; ours: Map<string, string>; incoming: Map<string, string>; going: string[] };

/**
 * `written` must be copied. `theirs` lies in the way and is not ours, or has been changed since it was. `edited` would be going,
 * had it not been changed.
 */
export type FolderSurvey = { moves: FileMove[]; written: string[]; edited: string[]; theirs: Map<string, string> };

/** What it takes to bring the folder to the wanted state, in renames alone. It changes nothing. */
export async function survey({ folder, ours, incoming, going }: WantedFiles): Promise<FolderSurvey> {
  const at = (file: string): string => path.join(folder, file);
  const isOurs = (file: string, digest: string): boolean => ours.get(file) === digest || ours.get(file) === "";
  // By identity, since on a disk that ignores letter case `Logo.png` is in the way of `logo.png`.
  const leaving = new Map<string, string>();
  const edited: string[] = [];
  for (const file of going) {
    const { top, found } = await firstNonFolder(folder, file);
    if (top !== file || !found?.isFile()) continue;
    if (isOurs(file, await digestOf(at(file)))) leaving.set(identity(found), file);
    else edited.push(file);
  }

  const [written, theirs] = [[] as string[], new Map<string, string>()];
  const tops = new Map<string, boolean>();
  for (const [file, digest] of incoming) {
    const { top, found } = await firstNonFolder(folder, file);
    const isLeaving = found !== null && leaving.has(identity(found));
    if (found && !isLeaving && (await digestOf(at(file)).catch(() => null)) === digest) continue;
    written.push(file);
    if (tops.has(top)) continue;
    tops.set(top, found !== null);
    for (const old of found ? await filesAt(folder, top) : []) {
      const oldDigest = await digestOf(at(old));
      if (!leaving.delete(identity(await lstat(at(old)))) && !isOurs(old, oldDigest)) theirs.set(old, oldDigest);
    }
  }
  // Pages come after what they need, and what is no longer needed goes last.
  const isPage = (file: string): number => Number(/\.html?$/i.test(file));
  const swaps = [...tops]
    .sort(([one], [other]) => isPage(one) - isPage(other))
    .flatMap(([top, isTaken]): FileMove[] => [
      ...(isTaken ? [{ path: top, way: "out" as const }] : []),
      { path: top, way: "in" },
    ]);
  return {
    moves: [...swaps, ...[...leaving.values()].map((file): FileMove => ({ path: file, way: "out" }))],
    written,
    edited: edited.filter((file) => !theirs.has(file)),
    theirs,
  };
}

/** Of a file's content, or of where a link points. */
export async function digestOf(file: string): Promise<string> {
  const hash = createHash("sha256");
  if ((await lstat(file)).isSymbolicLink()) return hash.update(`link ${await readlink(file)}`).digest("hex");
  await pipeline(createReadStream(file), hash);
  return hash.digest("hex");
}

/** The first name on the way to a file that is not a real folder, so that nothing is ever written through a link. */
async function firstNonFolder(folder: string, file: string): Promise<{ top: string; found: Stats | null }> {
  const names = file.split("/");
  for (let depth = 1; ; depth++) {
    const top = names.slice(0, depth).join("/");
    const found = await lstat(path.join(folder, top)).catch((error) =>
      error.code === "ENOENT" ? null : Promise.reject(error),
    );
    if (!found?.isDirectory() || depth === names.length) return { top, found };
  }
}

async function filesAt(folder: string, top: string): Promise<string[]> {
  if (!(await lstat(path.join(folder, top))).isDirectory()) return [top];
  const inner = await Promise.all(
    (await readdir(path.join(folder, top))).map((name) => filesAt(folder, `${top}/${name}`)),
  );
  return inner.flat();
}

function identity({ dev, ino }: Stats): string {
  return `${dev}:${ino}`;
}
