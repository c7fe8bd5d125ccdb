import fs from "node:fs";
import { cp, mkdir, readdir, rm, rmdir } from "node:fs/promises";
import path from "node:path";
import type { FileMove, FolderSwap, ServedFolder } from "../../../domain/live/served-folder";
import { transact } from "../../../store/database/database";
import { newId } from "../../../store/database/rows";
import { listServedFolders, saveServedFolder } from "../../../store/live/served-folders";
import type { FolderSurvey } from "./survey";

/** In the served folder itself, since only a rename within one disk is whole or nothing. */
const workplaceName = ".wheelhouse-publishing-";

export function copyAsItIs(from: string, to: string): Promise<void> {
  return cp(from, to, { verbatimSymlinks: true });
}

/**
 * Copies the new files beside the old, notes the renames, and makes them all at once. If it throws, or the process dies,
 * `takeBack` makes the folder what it was. `after` is what is recorded once it has ended.
 */
export async function swapIn(
  before: ServedFolder,
  after: ServedFolder,
  source: string,
  { moves, written }: FolderSurvey,
): Promise<void> {
  const swap = { workplace: workplaceName + newId(), moves };
  const workplace = path.join(before.path, swap.workplace);
  await mkdir(path.join(workplace, "out"), { recursive: true });
  for (const file of written) await copyAsItIs(path.join(source, file), path.join(workplace, "in", file));
  await saveServedFolder({ ...before, swap });
  // Under the database's lock, so that nobody takes it back meanwhile, and with no pause, so that no visitor sees half.
  await transact(async () => {
    const [now] = await listServedFolders({ path: before.path });
    if (now?.swap?.workplace !== swap.workplace) throw new Error("Another process took the change back.");
    for (const [index, move] of moves.entries()) fs.renameSync(...endsOf(before.path, swap, move, index));
    await saveServedFolder({ ...after, swap: null });
  });
  await tidy(before.path, moves);
}

/** Undoes a change that did not end, if there is one. It can itself be cut short, and run again. */
export async function takeBack(folder: string): Promise<void> {
  await transact(async () => {
    const [served] = await listServedFolders({ path: folder });
    if (!served?.swap) return;
    const { swap } = served;
    const moves = isThere(path.join(folder, swap.workplace)) ? [...swap.moves.entries()].reverse() : [];
    for (const [index, move] of moves) {
      const [from, to] = endsOf(folder, swap, move, index);
      if (isThere(to) && !isThere(from)) fs.renameSync(to, from);
    }
    await saveServedFolder({ ...served, swap: null });
  });
  await tidy(folder, []);
}

function endsOf(
  folder: string,
  { workplace }: FolderSwap,
  { path: file, way }: FileMove,
  index: number,
): [from: string, to: string] {
  const [live, aside] = [
    path.join(folder, file),
    path.join(folder, workplace, way, way === "in" ? file : String(index)),
  ];
  return way === "in" ? [aside, live] : [live, aside];
}

function isThere(file: string): boolean {
  try {
    return Boolean(fs.lstatSync(file));
  } catch (error) {
    if (/^(ENOENT|ENOTDIR)$/.test(Object(error).code)) return false;
    throw error;
  }
}

/** Whatever cannot be removed now is removed by the next change. */
async function tidy(folder: string, moves: FileMove[]): Promise<void> {
  const workplaces = (await readdir(folder).catch(() => [])).filter((name) => name.startsWith(workplaceName));
  await Promise.allSettled(workplaces.map((name) => rm(path.join(folder, name), { recursive: true, force: true })));
  for (const move of moves.filter(({ way }) => way === "out"))
    for (let parent = path.dirname(move.path); parent !== "."; parent = path.dirname(parent))
      if (
        !(await rmdir(path.join(folder, parent)).then(
          () => true,
          () => false,
        ))
      )
        break;
}
