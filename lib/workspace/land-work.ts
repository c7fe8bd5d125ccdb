import type { Goal, GoalWorkspace } from "../model/goal";
import { type Failure, fail, ok, type Result } from "../model/problem";
import { quoted } from "../words/count";
import { currentBranch, git, gitList, isAncestor, resolveCommit, tryGit } from "./git";
import { listSealed } from "./sealed-files";
import { type Advance, advanceSparingPrivateFiles } from "./spare-private-files";

type Work = Pick<GoalWorkspace, "target" | "base" | "head">;
type Landing = NonNullable<Goal["landing"]>;

export type LandOutcome = { kind: "landed"; landing: Landing } | { kind: "app-moved"; tip: string };

/**
 * Moves the owner's branch forward to exactly the commit that was checked, or changes nothing.
 * Git itself refuses to overwrite an unsaved, untracked or ignored file.
 */
export async function landWork(folder: string, work: Work & Advance): Promise<Result<LandOutcome>> {
  const tip = await targetTip(folder, work);
  if (!tip) {
    return fail(
      "The version of your app that this work was made for is gone.",
      "Start again from your app as it is now.",
      {
        remedy: "rebuild",
        details: work.target ? `No branch named ${work.target}` : "HEAD is no longer detached",
      },
    );
  }
  if (tip !== work.base) return ok({ kind: "app-moved", tip });

  const changed = await gitList(folder, ["diff-tree", "-r", "-z", "--name-only", "--no-renames", work.base, work.head]);
  const [sealed] = await listSealed(folder, changed, [work.base, work.head]);
  if (sealed) {
    return fail(
      `We cannot change ${quoted(sealed)}. It is stored by a tool that this computer does not have.`,
      "Your files are as they were. Install that tool, then try again.",
      { details: "Its filter in .gitattributes, such as Git LFS, is not installed." },
    );
  }

  const holder = await folderShowing(folder, work.target);
  const moved = holder
    ? await advanceSparingPrivateFiles(holder, work)
    : await tryGit(folder, ["branch", "--force", work.target ?? "", work.head]);
  const landing = await findLanding(folder, work);
  return landing ? ok({ kind: "landed", landing }) : explainRefusal(moved.stderr);
}

/** Looks at git, never at our own records: "added" is said only when the branch really holds the work. */
export async function findLanding(folder: string, work: Work): Promise<Landing | null> {
  const tip = await targetTip(folder, work);
  if (!tip || !(await isAncestor(folder, work.head, tip))) return null;
  const holder = await folderShowing(folder, work.target);
  return { commit: work.head, folder: holder, shownInProject: holder === folder };
}

export async function targetTip(folder: string, { target }: Work): Promise<string | null> {
  if (target !== null) return resolveCommit(folder, `refs/heads/${target}`);
  return (await currentBranch(folder)) === null ? resolveCommit(folder, "HEAD") : null;
}

/** The folder that has the branch checked out, if any has. */
async function folderShowing(folder: string, target: string | null): Promise<string | null> {
  if ((await currentBranch(folder)) === target) return folder;
  const worktrees = (await git(folder, ["worktree", "list", "--porcelain"])).split("\n\n");
  const showing = worktrees.find((entry) => entry.split("\n").includes(`branch refs/heads/${target}`));
  return showing?.match(/^worktree (.*)$/m)?.[1] ?? null;
}

/** The owner's file that git named when it refused to move. */
export function fileInTheWay(details: string): string | undefined {
  return /would (?:be overwritten|be removed|lose untracked)[^\n]*\n\s+([^\n]+)/.exec(details)?.[1];
}

function explainRefusal(details: string): Failure {
  const file = fileInTheWay(details);
  if (file) {
    return fail(
      `The work was not added, because it would replace your own unsaved edits in ${quoted(file)}.`,
      "Your files are as they were. Save your edits or move that file away, then try again.",
      { details, remedy: "save-changes" },
    );
  }
  return fail(
    "The work was not added. Another program is in the middle of changing your app's history.",
    "Your files are as they were. Let that program finish, then try again.",
    { details },
  );
}
