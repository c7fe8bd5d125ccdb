import { blocked } from "../../model/goal-change";
import { actions } from "../../policy/action-table";
import { updateProject } from "../../store/projects";
import { detectStack } from "../../workspace/detect-stack";
import { currentBranch, resolveCommit } from "../../workspace/git";
import { branchName, moveBranch } from "../../workspace/goal-branch";
import { listUnsavedChanges } from "../../workspace/unsaved-changes";
import { createCopy, goalCopy, sharedGitFolder } from "../../workspace/working-copy";
import { hasOwnProgress } from "../progress-file";
import type { Step } from "../step";

/** Makes the working copy and its branch from the owner's last commit, and freezes the project's commands. */
export const prepare: Step = {
  actionId: actions.claimTask.id,
  async run({ goal, project, confined }) {
    const base = await resolveCommit(project.folder, "HEAD");
    if (!base) {
      return blocked({
        cause: "Your app has no saved version to start from.",
        next: "Save your changes, then try again.",
        remedy: "save-changes",
      });
    }
    const copy = goalCopy(goal.id);
    await createCopy(project.folder, copy, base);
    const branch = await moveBranch(project.folder, branchName(goal), base);

    // From the copy, since that is what the commands will run on.
    const stack = await detectStack(copy.folder);
    await updateProject(project.id, { stack });
    const commands = project.commands ?? stack.commands;
    const gitFolder = await sharedGitFolder(project.folder);
    const target = await currentBranch(project.folder);
    const unsavedFiles = (await listUnsavedChanges(project.folder)).files.length;
    return {
      set: {
        workspace: {
          branch,
          target,
          base,
          head: base,
          commands,
          confined,
          unsavedFiles,
          gitFolder,
          hasOwnProgress: await hasOwnProgress(project.folder, base),
        },
      },
      events: [{ type: "copy-made", unsavedFiles }],
    };
  },
};
