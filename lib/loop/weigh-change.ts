import { askingToChange } from "../approvals/file-approvals";
import { isTestFile } from "../model/file-kinds";
import type { Goal } from "../model/goal";
import type { ChangedFile, Proposal } from "../model/proposal";
import { filesNeededLater, type Task } from "../model/task";
import { changeRequest } from "../policy/change-request";
import { classify } from "../policy/classify";
import type { Policy } from "../policy/policy";
import { gitList } from "../workspace/git";
import { workspaceOf } from "./step";

export type WeighedFile = {
  request: ReturnType<typeof changeRequest>;
  /** The row that it falls under once classified. */
  actionId: number;
  standing: "allowed" | "to-ask" | "forbidden";
  /** The owner's earlier answer about this file, if there is one. */
  answer: Proposal | undefined;
};

/** Classifies the real change file by file. A command can change any file, and parsing it cannot tell which. */
export async function weighChange(
  folder: string,
  goal: Goal,
  task: Task,
  files: ChangedFile[],
  policy: Policy,
): Promise<WeighedFile[]> {
  const ownersFiles = new Set(await gitList(folder, ["ls-tree", "-rz", "--name-only", workspaceOf(goal).base]));
  const removals = files.filter(({ change }) => change === "removed").length;
  const amongMost = removals > 1 && removals > ownersFiles.size / 2;
  const neededLater = filesNeededLater(goal, task);

  return files.map(({ path, change, linesAdded, linesRemoved }) => {
    // A binary file counts no lines either way.
    const onlyAdds = linesAdded > 0 && linesRemoved === 0;
    const rewritesTest = isTestFile(path) && ownersFiles.has(path) && !onlyAdds;
    const request = changeRequest({
      path,
      removed: change === "removed",
      rewritesTest,
      amongMost,
      neededLater: neededLater.includes(path),
    });
    const { class: actionClass, actionId } = classify({ ...request, actor: "implementer" }, policy);
    const { fingerprint } = askingToChange({ task: task.number, path, actionId });
    const answer = goal.proposals.find(
      (each) => each.fingerprint === fingerprint && ["approved", "declined"].includes(each.state),
    );
    const forbidden = actionClass === "N" || answer?.state === "declined";
    return {
      request,
      actionId,
      answer,
      standing: forbidden ? "forbidden" : actionClass === "R" && !answer ? "to-ask" : "allowed",
    };
  });
}
