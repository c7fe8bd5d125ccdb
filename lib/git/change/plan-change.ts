import { chmod, stat } from "node:fs/promises";
import path from "node:path";
import { isPrivateFile, isTestFile } from "../../domain/file-kinds";
import { git } from "../git";
import { type Difference, listDifferences } from "./differences";
import { draftIndex } from "./draft-index";
import { type FileSwap, findSteps, refuseStaged } from "./find-steps";
import type { Journal } from "./journal";
import { contentId, look, parentsOf } from "./on-disk";

/** Moves `ref` from `base`, which is null for a first commit, to `head`. */
export type FolderChange = {
  ref: string;
  base: string | null;
  head: string;
  /**
   * `follow`: they become those of `head`. `not-shown`: the folder is on another branch. Otherwise `head` saves them as
   * they are, and these `entries` bring the index up to it.
   */
  files: "follow" | "not-shown" | { entries: string };
  /** A private file that it adds is one that was tracked before, and the owner's own is still the real one. */
  isReversal?: boolean;
};

/** `entries` are for the index. `made` are the folders that the steps need, from the top down. */
export type FolderPlan = Pick<FolderChange, "ref" | "base" | "head"> & {
  steps: FileSwap[];
  made: string[];
  entries: string;
};

/** Puts the new files on the shelf and drafts the index, which is all that needs room. The owner's files are only read. */
export async function planChange(journal: Journal, change: FolderChange): Promise<FolderPlan> {
  const { ref, base, head, files } = change;
  const bare = { ref, base, head, steps: [], made: [] };
  if (files === "not-shown") return { ...bare, entries: "" };
  if (files !== "follow") {
    await draftIndex(journal, files.entries);
    return { ...bare, ...files };
  }

  const { folder, shelf } = journal;
  const all = await listDifferences(folder, ["diff-tree", `${base}`, head]);
  const changed: Difference[] = [];
  for (const each of all)
    if ((each.before || each.after) && !(await isSpared(folder, each, change))) changed.push(each);
  await refuseStaged(folder, changed, `${base}`);
  const steps = await findSteps(folder, changed, head);

  const entries = all.map(({ entry }) => entry).join("");
  const env = await draftIndex(journal, entries);
  const input = changed.flatMap(({ file, after }) => (after ? `${file}\0` : [])).join("");
  await git(folder, ["checkout-index", `--prefix=${shelf}/new/`, "-z", "--stdin"], { env, input });
  const made = new Set<string>();
  for (const [index, { file, after }] of changed.entries()) {
    const step = steps[index];
    if (!after || !step) continue;
    step.fresh = contentId(path.join(shelf, "new", file), head);
    if (!step.fresh) throw new Error(`git did not write ${file}`);
    if (step.old && changed[index]?.before?.mode === after.mode) await keepMode(journal, file);
    for (const parent of parentsOf(file)) if (!(await look(path.join(folder, parent)))?.isDirectory()) made.add(parent);
  }
  // What goes, goes first: it may stand where something new belongs.
  const inOrder = [...steps.filter(({ old, fresh }) => old && !fresh), ...steps.filter(({ fresh }) => fresh)];
  return { ...bare, steps: inOrder, made: [...made], entries };
}

/** A private file that stops being tracked, or is tracked again, changes in git alone. On disk it is never touched. */
async function isSpared(folder: string, difference: Difference, { isReversal }: FolderChange): Promise<boolean> {
  const { file, before, after } = difference;
  if (after && (before || !isReversal)) return false;
  return isPrivateFile(file) && !isTestFile(file) && (await look(path.join(folder, file))) !== null;
}

/** A file that only the owner could read stays so. */
async function keepMode({ folder, shelf }: Journal, file: string): Promise<void> {
  const [old, fresh] = [await look(path.join(folder, file)), path.join(shelf, "new", file)];
  if (old?.isFile() && (await look(fresh))?.isFile() && old.mode !== (await stat(fresh)).mode)
    await chmod(fresh, old.mode);
}
