import { git, isAncestor } from "../../../git/git";

const ours = ["refs/wheelhouse/rollbacks/", "refs/wheelhouse/joins/"];

/**
 * A rollback that could not go into the owner's branch is on the host all the same, which would then turn down every push.
 * So where the host's branch ends in a commit of ours, the push is of one that has both as parents, and exactly the files of
 * `commit`. What anyone else has put there is never passed over.
 */
export async function joinWithSent(folder: string, commit: string, theirTip: string | undefined): Promise<string> {
  if (!theirTip || (await isAncestor(folder, theirTip, commit))) return commit;
  if (!(await git(folder, ["for-each-ref", "--points-at", theirTip, ...ours])).trim()) return commit;
  const make = ["commit-tree", `${commit}^{tree}`, "-p", commit, "-p", theirTip];
  const joined = (await git(folder, make, { input: "Publish again after a rollback" })).trim();
  await git(folder, ["update-ref", `refs/wheelhouse/joins/${joined}`, joined]);
  return joined;
}
