import { mkdir, rename, rmdir } from "node:fs/promises";
import path from "node:path";
import type { FileSwap } from "./find-steps";
import type { Journal } from "./journal";
import { blockerOf, contentId, filesUnder, InTheWay, look, parentsOf } from "./on-disk";
import type { FolderPlan } from "./plan-change";

// Every move is a rename, so no file is ever half written and none needs room. What the shelf holds shows how far it got.

type Places = FileSwap & { own: string; aside: string; waiting: string };

function placesOf({ folder, shelf }: Journal, { steps }: FolderPlan): Places[] {
  return steps.map((step, index) => ({
    ...step,
    own: path.join(folder, step.file),
    aside: path.join(shelf, "old", String(index)),
    waiting: path.join(shelf, "new", step.file),
  }));
}

async function isPlaced({ fresh, waiting }: Places): Promise<boolean> {
  return fresh !== null && !(await look(waiting));
}

/** Carries on from wherever it had got to. */
export async function moveIn(journal: Journal, plan: FolderPlan): Promise<void> {
  for (const step of placesOf(journal, plan)) {
    const { file, old, fresh, own, aside, waiting } = step;
    if (await isPlaced(step)) continue;
    if (old && !(await look(aside)) && (await look(own))) await rename(own, aside);
    // Only now can nobody save over it any more.
    if (old && !(await isUnedited(step, plan))) throw new InTheWay(file);
    if (!fresh) continue;
    const other = (await blockerOf(journal.folder, file)) ?? ((await look(own)) && file);
    if (other) throw new InTheWay(other);
    if (!(await look(path.dirname(own)))) await mkdir(path.dirname(own), { recursive: true });
    await rename(waiting, own);
  }
}

async function isUnedited({ old, aside }: Places, { head }: FolderPlan): Promise<boolean> {
  if (!(await look(aside))?.isDirectory()) return contentId(aside, head) === old;
  return old === "folder" && (await filesUnder(aside, ".")).length === 0;
}

/** Whether the owner has since edited or removed a file that was already the new one. */
export async function isBuiltOn(journal: Journal, plan: FolderPlan): Promise<boolean> {
  for (const step of placesOf(journal, plan))
    if ((await isPlaced(step)) && contentId(step.own, plan.head) !== step.fresh) return true;
  return false;
}

/** Puts each old file back, but never over something that the owner has put there since, nor for the files in `saved`. */
export async function moveBack(journal: Journal, plan: FolderPlan, saved: Set<string>): Promise<void> {
  const { folder } = journal;
  const steps = placesOf(journal, plan).filter(({ file }) => !saved.has(file));
  for (const step of steps)
    if ((await isPlaced(step)) && contentId(step.own, plan.head) === step.fresh) await rename(step.own, step.waiting);
  await removeIfEmpty(folder, plan.made);
  for (const { file, own, aside } of steps.toReversed()) {
    if (!(await look(aside)) || (await blockerOf(folder, file)) || (await look(own))) continue;
    if (!(await look(path.dirname(own)))) await mkdir(path.dirname(own), { recursive: true });
    await rename(aside, own);
  }
}

/** As git does, once the change is made. */
export function removeEmptied({ folder }: Journal, { steps }: FolderPlan): Promise<void> {
  const parents = steps.flatMap(({ file, fresh }) => (fresh ? [] : parentsOf(file)));
  return removeIfEmpty(folder, [...new Set(parents)]);
}

async function removeIfEmpty(folder: string, topDown: string[]): Promise<void> {
  for (const each of topDown.toReversed()) {
    if (await blockerOf(folder, `${each}/.`)) continue;
    await rmdir(path.join(folder, each)).catch((error: NodeJS.ErrnoException) => {
      if (!/^(ENOENT|ENOTEMPTY|EEXIST|EBUSY)$/.test(error.code ?? "")) throw error;
    });
  }
}

/** Reads each file that the plan names. `edited` is one that the owner is known to have changed. */
export async function isAsBefore(journal: Journal, plan: FolderPlan, edited?: string): Promise<boolean> {
  for (const { file, old, own } of placesOf(journal, plan)) {
    const isFile = old !== null && old !== "folder";
    if (isFile && file !== edited && contentId(own, plan.head) !== old) return false;
  }
  for (const step of placesOf(journal, plan)) if (await isPlaced(step)) return false;
  return true;
}
