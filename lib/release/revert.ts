import { rm } from "node:fs/promises";
import path from "node:path";
import { fail, ok, type Result } from "../domain/problem";
import { git, isAncestor, resolveCommit } from "../git/git";
import { commitTree } from "../git/history/goal-branch";
import { findLanding, landWork, targetTip } from "../git/history/land-work";
import { makeReversal } from "../git/history/make-reversal";
import { type Rollback, rollbackMessage } from "../git/history/read-rollbacks";
import { transact } from "../store/database/database";
import { recordReversal } from "../store/goals/record-reversal";
import { folderRefusals } from "../wording/history/folder-refusals";
import type { ReleaseContext } from "./context";
import { goalsReleased } from "./goals-released";

type Context = Pick<ReleaseContext, "release" | "project">;

export const notTakenOut = "We did not take it out of your app.";

const cannotJoin = fail(
  `${notTakenOut} Other changes that were saved since are in the way.`,
  "Your app is as it was. Set a goal to mend it before you publish again.",
);

/**
 * A commit on top of the bad one that holds exactly the last good files, so that a plain push can publish it.
 * After a crash, the one that was made before is found again.
 */
export async function makeRevert({ release: { id, plan }, project: { folder } }: Context): Promise<string> {
  const ref = `refs/wheelhouse/rollbacks/${id}`;
  const earlier = await resolveCommit(folder, ref);
  if (earlier) return earlier;
  const message = rollbackMessage({ good: `${plan.goBackTo}`, bad: plan.commit });
  const commit = await commitTree(folder, `${plan.goBackTo}^{tree}`, plan.commit, message);
  // Nobody else writes this ref, so a lock on it was left by a git of ours that died.
  await rm(path.resolve(folder, (await git(folder, ["rev-parse", "--git-path", `${ref}.lock`])).trim()), {
    force: true,
  });
  await git(folder, ["update-ref", ref, commit]);
  return commit;
}

/** Takes the release out of the owner's branch too, or the next one would publish it again. False when it has to stay. */
export async function revertInApp(context: Context, revert: string): Promise<boolean> {
  return (await takeOut(context, revert)).ok;
}

/** Both of those, for the owner's second try. Gives the revert, or why the release has to stay. */
export async function takeOutOfApp(context: Context): Promise<Result<string>> {
  const { cannotWrite } = folderRefusals(context.project.folder, notTakenOut);
  const made = await makeRevert(context).then(ok<string>, cannotWrite);
  const taken = made.ok ? await takeOut(context, made.value) : made;
  return taken.ok ? made : taken;
}

async function takeOut({ release, project }: Context, revert: string): Promise<Result> {
  const { commit, goBackTo, target } = release.plan;
  const work = { target, base: commit, head: revert };
  if (!goBackTo || !(await isAncestor(project.folder, goBackTo, commit))) return cannotJoin;
  if (!(await findLanding(project.folder, work))) {
    const landed = await landRevert(project.folder, target, { commit: revert, good: goBackTo, bad: commit });
    if (!landed.ok) return landed;
  }
  const landing = await findLanding(project.folder, work);
  if (!landing) return cannotJoin;

  const goals = await goalsReleased(project, release.plan);
  await transact(async () => {
    // One that has been turned round since, by the owner or by us before a crash, is left as it is.
    for (const { goal, movedSince } of goals)
      if (!movedSince) await recordReversal(goal, landing, { byRollBack: true });
  });
  return ok();
}

async function landRevert(folder: string, target: string | null, rollback: Rollback): Promise<Result> {
  const tip = await targetTip(folder, { target });
  if (!tip || !(await isAncestor(folder, rollback.bad, tip))) return cannotJoin;
  const joined = await joinWithLaterWork(folder, rollback, tip).catch(folderRefusals(folder, notTakenOut).cannotWrite);
  if (!joined.ok) return joined;
  const landed = await landWork(
    folder,
    { target, base: tip, head: joined.value },
    { isReversal: true, failed: notTakenOut },
  );
  if (!landed.ok) return landed;
  return landed.value.kind === "landed" ? ok() : landRevert(folder, target, rollback);
}

/** Later work stays. It is joined with the revert, so that the next push is still a plain one. */
async function joinWithLaterWork(folder: string, rollback: Rollback, tip: string): Promise<Result<string>> {
  const { commit, good, bad } = rollback;
  if (tip === bad) return ok(commit);
  const message = rollbackMessage(rollback);
  const made = await makeReversal(folder, { from: bad, to: good, tip, message });
  if (made.kind !== "made") return cannotJoin;
  const join = ["commit-tree", `${made.commit}^{tree}`, "-p", tip, "-p", commit];
  return ok((await git(folder, join, { input: message })).trim());
}
