import type { WorkingCopy } from "../../store/home/copy-folders";
import { ownChangesSubject } from "../../wording/history/changes";
import { restore } from "../copies/snapshot";
import { git, isAncestor, ourEmail, resolveCommit, tryGit } from "../git";

/** Gives the branch that now holds `commit`. One that the owner has checked out or added to is theirs, and we take a new name. */
export async function moveBranch(folder: string, branch: string, commit: string): Promise<string> {
  const tip = await resolveCommit(folder, `refs/heads/${branch}`);
  if (tip === commit) return branch;
  const mayMove = tip === null || (await holdsNothingOfTheirs(folder, tip, commit));
  if (mayMove && (await tryGit(folder, ["branch", "--force", "--no-track", branch, commit])).exitCode === 0)
    return branch;
  const fresh = `${branch.replace(/\.\w+$/, "")}.${commit.slice(0, 6)}`;
  await git(folder, ["update-ref", `refs/heads/${fresh}`, commit]);
  return fresh;
}

/** Git itself refuses while the owner has it checked out. */
export async function deleteBranch(folder: string, branch: string): Promise<void> {
  const tip = await resolveCommit(folder, `refs/heads/${branch}`);
  if (tip && (await holdsNothingOfTheirs(folder, tip, "HEAD")))
    await tryGit(folder, ["branch", "--quiet", "-D", branch]);
}

/** Its last commit is work of ours, and not edits of theirs that we saved, or one that `other` has too. */
async function holdsNothingOfTheirs(folder: string, tip: string, other: string): Promise<boolean> {
  const [by, subject] = (await git(folder, ["log", "-1", "--no-show-signature", "--format=%ce%n%s", tip])).split("\n");
  if (by === ourEmail && subject !== ownChangesSubject) return true;
  return isAncestor(folder, tip, other);
}

/** Commits exactly the tree that the gates judged, whatever is in the folder by now. */
export async function commitTree(folder: string, tree: string, parent: string, message: string): Promise<string> {
  return (await git(folder, ["commit-tree", tree, "-p", parent], { input: message.replaceAll("\0", "") })).trim();
}

/** Puts the commits `base..head` on top of `tip`, and gives each one's new id by its old. Null when they clash. */
export async function replayOnto(
  copy: WorkingCopy,
  { base, head }: { base: string; head: string },
  tip: string,
): Promise<Record<string, string> | null> {
  const commits = (await git(copy.folder, ["rev-list", "--reverse", `${base}..${head}`])).split("\n").filter(Boolean);
  const replayed: Record<string, string> = {};
  await restore(copy, tip);
  for (const commit of commits) {
    const picked = await tryGit(copy.folder, ["cherry-pick", "--keep-redundant-commits", commit]);
    if (picked.exitCode !== 0) {
      await tryGit(copy.folder, ["cherry-pick", "--abort"]);
      await restore(copy, head);
      return null;
    }
    replayed[commit] = (await git(copy.folder, ["rev-parse", "HEAD"])).trim();
  }
  return replayed;
}
