import type { Goal } from "../model/goal";
import { slug } from "../words/slug";
import { git, tryGit } from "./git";
import { restore } from "./snapshot";
import type { WorkingCopy } from "./working-copy";

export function branchName({ id, text }: Pick<Goal, "id" | "text">): string {
  return `wheelhouse/${slug(text) || "goal"}-${id.slice(0, 6)}`;
}

export async function moveBranch(folder: string, branch: string, commit: string): Promise<void> {
  await git(folder, ["update-ref", `refs/heads/${branch}`, commit]);
}

/** Git refuses while the owner has the branch checked out, and then it is theirs. */
export async function deleteBranch(folder: string, branch: string): Promise<void> {
  await tryGit(folder, ["branch", "--quiet", "-D", branch]);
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
): Promise<Map<string, string> | null> {
  const commits = (await git(copy.folder, ["rev-list", "--reverse", `${base}..${head}`])).split("\n").filter(Boolean);
  const replayed = new Map<string, string>();
  await restore(copy, tip);
  for (const commit of commits) {
    const picked = await tryGit(copy.folder, ["cherry-pick", "--keep-redundant-commits", commit]);
    if (picked.exitCode !== 0) {
      await tryGit(copy.folder, ["cherry-pick", "--abort"]);
      await restore(copy, head);
      return null;
    }
    replayed.set(commit, (await git(copy.folder, ["rev-parse", "HEAD"])).trim());
  }
  return replayed;
}
