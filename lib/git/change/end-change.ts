import { git, gitList, isAncestor, resolveCommit } from "../git";
import { installIndex, redraftIndex } from "./draft-index";
import { clearRefLocks, releaseIndexLock } from "./git-locks";
import { closeJournal, dropPlan, type Journal, readPlan } from "./journal";
import { isAsBefore, moveBack, removeEmptied } from "./move-files";
import type { FolderPlan } from "./plan-change";

/** Git outlives us after a kill. Started in the journal's folder, it cannot act late, once someone else has claimed that. */
export async function moveRef({ folder, home }: Journal, { ref, head, base }: FolderPlan): Promise<void> {
  await git(folder, ["-C", home, "update-ref", "-m", "Wheelhouse", ref, head, base ?? ""]);
}

/** Moving the branch is the moment at which a change is made. */
export async function isMade(folder: string, { ref, head }: Pick<FolderPlan, "ref" | "head">): Promise<boolean> {
  const tip = await resolveCommit(folder, ref);
  return tip !== null && (tip === head || (await isAncestor(folder, head, tip)));
}

/** An empty folder that we may not remove does no harm. */
function keepIfReadOnly(error: NodeJS.ErrnoException): void {
  if (error.code !== "EACCES" && error.code !== "EPERM") throw error;
}

/**
 * Finishes a change that was made, or takes back one that was not. It can be run again and again. Gives whether it then
 * found the files as they were before, but for `edited`.
 */
export async function endChange(journal: Journal, edited?: string): Promise<boolean> {
  const { folder } = journal;
  const written = await readPlan(journal);
  if (!written) return true;
  const { plan, writtenAt } = written;
  await clearRefLocks(folder, [plan.ref, "HEAD"], plan.head, writtenAt);
  const shown = await resolveCommit(folder, "HEAD");
  if (await isMade(folder, plan)) {
    // Once the owner has committed or switched, the index is theirs.
    if (shown !== plan.head) return false;
    if (plan.entries) await redraftIndex(journal, plan.entries).then(() => installIndex(journal));
    await removeEmptied(journal, plan).catch(keepIfReadOnly);
    return false;
  }
  const hasMoved = plan.base !== null && shown !== null && shown !== plan.base;
  const saved = hasMoved ? await gitList(folder, ["diff-tree", "-r", "-z", "--name-only", `${plan.base}`, shown]) : [];
  await moveBack(journal, plan, new Set(saved));
  return isAsBefore(journal, plan, edited);
}

export async function clearUp(journal: Journal): Promise<void> {
  await dropPlan(journal);
  await releaseIndexLock(journal);
  await closeJournal(journal);
}
