import type { ReleasePlan } from "../../model/release";
import { transact } from "../../store/database";
import { recordReversal } from "../../store/record-reversal";
import { git, isAncestor, resolveCommit } from "../../workspace/git";
import { commitTree } from "../../workspace/goal-branch";
import { findLanding, landWork, targetTip } from "../../workspace/land-work";
import { makeReversal } from "../../workspace/make-reversal";
import { goalsReleased } from "./goals-released";
import type { ReleaseContext } from "./step";

/**
 * A commit on top of the bad one that holds exactly the last good files, so that a plain push can publish it.
 * After a crash, the one that was made before is found again.
 */
export async function makeRevert({ release: { id, plan }, project: { folder } }: ReleaseContext): Promise<string> {
  const ref = `refs/wheelhouse/rollbacks/${id}`;
  const earlier = await resolveCommit(folder, ref);
  if (earlier) return earlier;
  const commit = await commitTree(folder, `${plan.goBackTo}^{tree}`, plan.commit, commitMessage(plan));
  await git(folder, ["update-ref", ref, commit]);
  return commit;
}

/** Takes the release out of the owner's branch too, or the next one would publish it again. False when it has to stay. */
export async function revertInApp(context: ReleaseContext, revert: string): Promise<boolean> {
  const { release, project } = context;
  const { commit, goBackTo, target } = release.plan;
  const work = { target, base: commit, head: revert };
  if (!goBackTo || !(await isAncestor(project.folder, goBackTo, commit))) return false;
  if (!(await findLanding(project.folder, work))) await landRevert(context, revert, goBackTo);
  const landing = await findLanding(project.folder, work);
  if (!landing) return false;

  const goals = await goalsReleased(project, release.plan);
  await transact(async () => {
    // One that has been turned round since, by the owner or by us before a crash, is left as it is.
    for (const { goal, movedSince } of goals)
      if (!movedSince) await recordReversal(goal, landing, { byRollBack: true });
  });
  return true;
}

/** Later work stays. It is joined with the revert, so that the next push is still a plain one. */
async function landRevert(
  { release, project: { folder } }: ReleaseContext,
  revert: string,
  good: string,
): Promise<void> {
  const { commit, target } = release.plan;
  const tip = await targetTip(folder, { target, base: commit, head: revert });
  if (!tip || !(await isAncestor(folder, commit, tip))) return;
  let head = revert;
  if (tip !== commit) {
    const message = commitMessage(release.plan);
    const made = await makeReversal(folder, { from: commit, to: good, tip, message });
    if (made.kind !== "made") return;
    head = (
      await git(folder, ["commit-tree", `${made.commit}^{tree}`, "-p", tip, "-p", revert], { input: message })
    ).trim();
  }
  await landWork(folder, { target, base: tip, head }, { isReversal: true });
}

function commitMessage({ commit, goBackTo }: ReleasePlan): string {
  return `Revert the release of ${commit.slice(0, 7)}\n\nThis reverts commits ${goBackTo}..${commit}.\n`;
}
