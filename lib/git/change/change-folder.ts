import { existsSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { ok, type Result } from "../../domain/problem";
import { folderRefusals, halfChanged } from "../../wording/history/folder-refusals";
import { currentBranch, git, resolveCommit } from "../git";
import { installIndex } from "./draft-index";
import { clearUp, endChange, isMade, moveRef } from "./end-change";
import { isLockOfOurs, takeIndexLock } from "./git-locks";
import { giveUp, type Journal, letGo, newJournal, openJournal, writePlan } from "./journal";
import { moveIn, removeEmptied } from "./move-files";
import { InTheWay } from "./on-disk";
import { type FolderChange, planChange } from "./plan-change";
import { settleFolder, siteOf } from "./settle-folder";

/** `overtaken`: the branch or the folder moved meanwhile, and nothing was done. */
type Outcome = "made" | "overtaken";

/** An editor takes git's lock for a moment now and then. Another change of ours may take longer. */
const patienceMs = { other: 1500, ours: 60_000 };
const pollMs = 100;
const halfDone = ["MERGE_HEAD", "CHERRY_PICK_HEAD", "REVERT_HEAD", "rebase-merge", "rebase-apply"];

/**
 * The one way in which a branch of the owner's moves, and its files with it: all or nothing. What a kill cuts off is left to
 * `settleFolder`. `failed` is the sentence that opens a refusal.
 */
export async function changeFolder(folder: string, change: FolderChange, failed: string): Promise<Result<Outcome>> {
  const settled = await settleFolder(folder);
  if (!settled.ok) return settled;
  const refuse = folderRefusals(folder, failed);
  const begun = await siteOf(folder)
    .then(newJournal)
    .then(ok<Journal>, refuse.cannotWrite);
  if (!begun.ok) return begun;
  const journal = begun.value;
  try {
    await openJournal(journal);
    const outcome = (await waitForLock(journal)) ? await carryOut(journal, change) : "busy";
    await clearUp(journal);
    return outcome === "busy" || outcome === "joining" ? refuse[outcome]() : ok(outcome);
  } catch (error) {
    const edited = error instanceof InTheWay ? error.file : undefined;
    const wasMade = await isMade(folder, change);
    if (!wasMade) await giveUp(journal).catch(() => {});
    const isAsBefore = await endChange(journal, edited).catch(() => null);
    if (isAsBefore !== null) await clearUp(journal).catch(() => {});
    if (wasMade) return ok("made");
    if (!isAsBefore) return halfChanged(folder, error, failed);
    if (edited) return refuse.inTheWay(edited);
    return /\.lock': File exists/.test(String(error)) ? refuse.busy() : refuse.cannotWrite(error);
  } finally {
    letGo(journal);
  }
}

async function carryOut(journal: Journal, change: FolderChange): Promise<Outcome | "joining"> {
  const { folder, gitFolder } = journal;
  const { ref, base, files } = change;
  // Moving now would spoil a merge or the like that is half done, or commit its conflict marks.
  if (halfDone.some((mark) => existsSync(path.join(gitFolder, mark)))) return "joining";
  if ((await git(folder, ["ls-files", "--unmerged"])) !== "") return "joining";
  const isShown = (await shownRef(folder)) === ref;
  if ((await resolveCommit(folder, ref)) !== base || isShown === (files === "not-shown")) return "overtaken";

  const plan = await planChange(journal, change);
  await writePlan(journal, plan);
  await moveIn(journal, plan);
  await moveRef(journal, plan);
  if (plan.entries) await installIndex(journal);
  await removeEmptied(journal, plan);
  return "made";
}

/** The branch that the folder shows, or HEAD itself when it is on none. */
export async function shownRef(folder: string): Promise<string> {
  return refOf(await currentBranch(folder));
}

export function refOf(branch: string | null): string {
  return branch === null ? "HEAD" : `refs/heads/${branch}`;
}

async function waitForLock(journal: Journal): Promise<boolean> {
  const waited = { other: 0, ours: 0 };
  for (; !(await takeIndexLock(journal)); await sleep(pollMs)) {
    const holder = (await isLockOfOurs(journal)) ? "ours" : "other";
    waited[holder] += pollMs;
    if (waited[holder] > patienceMs[holder]) return false;
    // Its holder may have been killed since we looked.
    if (holder === "ours") await settleFolder(journal.folder);
  }
  return true;
}
