import type { Goal, GoalWorkspace } from "../../domain/goals/goal";
import { fail, ok, type Result } from "../../domain/problem";
import { quoted } from "../../wording/count";
import { changeFolder, refOf } from "../change/change-folder";
import type { FolderChange } from "../change/plan-change";
import { settleFolder } from "../change/settle-folder";
import { listSealed } from "../copies/sealed-files";
import { currentBranch, git, gitList, isAncestor, resolveCommit } from "../git";
import type { LandOutcome } from "../types";

type Work = Pick<GoalWorkspace, "target" | "base" | "head">;
type Landing = NonNullable<Goal["landing"]>;

type Options = Pick<FolderChange, "isReversal"> & {
  /** The sentence that opens a refusal. */
  failed?: string;
};

/** Moves the owner's branch forward to exactly the commit that was checked, or changes nothing. */
export async function landWork(folder: string, work: Work, options: Options = {}): Promise<Result<LandOutcome>> {
  const { isReversal, failed = "The work was not added." } = options;
  const settled = await settleFolder(folder);
  if (!settled.ok) return settled;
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
  if (tip !== work.base) {
    const landing = await findLanding(folder, work);
    return ok(landing ? { kind: "landed", landing } : { kind: "app-moved", tip });
  }

  const touched = await gitList(folder, ["diff-tree", "-r", "-z", "--name-only", "--no-renames", work.base, work.head]);
  const [sealed] = await listSealed(folder, touched, [work.base, work.head]);
  if (sealed) {
    return fail(
      `${failed} We cannot change ${quoted(sealed)}. It is stored by a tool that this computer does not have.`,
      "Your files are as they were. Install that tool, then try again.",
      { details: "Its filter in .gitattributes, such as Git LFS, is not installed." },
    );
  }

  const holder = await folderShowing(folder, work.target);
  const { base, head } = work;
  const files = holder ? "follow" : "not-shown";
  const changed = await changeFolder(
    holder ?? folder,
    { ref: refOf(work.target), base, head, files, isReversal },
    failed,
  );
  if (!changed.ok) return changed;
  if (changed.value === "overtaken") return landWork(folder, work, options);
  return ok({ kind: "landed", landing: { commit: head, folder: holder, shownInProject: holder === folder } });
}

/** Looks at git, never at our own records: "added" is said only when the branch really holds the work. */
export async function findLanding(folder: string, work: Work): Promise<Landing | null> {
  await settleFolder(folder);
  const tip = await targetTip(folder, work);
  if (!tip || !(await isAncestor(folder, work.head, tip))) return null;
  const holder = await folderShowing(folder, work.target);
  return { commit: work.head, folder: holder, shownInProject: holder === folder };
}

export async function targetTip(folder: string, { target }: Pick<Work, "target">): Promise<string | null> {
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
