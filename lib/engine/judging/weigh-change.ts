import { languageOf } from "../../analysis/code/languages";
import { changedScripts } from "../../checkout/files/frozen-scripts";
import { isTestFile } from "../../domain/file-kinds";
import { testChangesIn } from "../../domain/gates/verdict";
import type { Goal } from "../../domain/goals/goal";
import { type ChangedFile, onlyAddsLines, type Proposal } from "../../domain/goals/proposal";
import { filesNeededLater, type Task } from "../../domain/goals/task";
import type { History } from "../../git/types";
import { askingToChange } from "../../policy/approvals/file-approvals";
import { changeRequest } from "../../policy/change-request";
import { classify } from "../../policy/classify";
import type { Policy } from "../../policy/policy";
import { attemptOf, required, workspaceOf } from "../step";
import { checkScripts, commandScripts } from "./judging-scripts";

export type WeighedFile = {
  request: ReturnType<typeof changeRequest>;
  /** The action that it falls under once classified. */
  actionId: number;
  standing: "allowed" | "to-ask" | "forbidden";
  /** The owner's earlier answer about this file, if there is one. */
  answer: Proposal | undefined;
};

/** Classifies the real change file by file. A command can change any file, and parsing it cannot tell which. */
export async function weighChange(
  history: History,
  goal: Goal,
  task: Task,
  files: ChangedFile[],
  policy: Policy,
): Promise<WeighedFile[]> {
  const ownersFiles = new Set(await history.listAt(workspaceOf(goal).base));
  const removals = files.filter(({ change }) => change === "removed").length;
  const amongMost = removals > 1 && removals > ownersFiles.size / 2;
  const neededLater = filesNeededLater(goal, task);

  const tree = required(attemptOf(goal).tree, "snapshot");
  const withTestChanges = new Set(testChangesIn(attemptOf(goal).verdicts).map(({ file }) => file));
  const since = { base: workspaceOf(goal).head };
  const uses = files.some(({ path }) => path.endsWith("package.json"))
    ? [commandScripts(goal, tree), checkScripts(goal, tree)]
    : [];
  const withNewScripts = (await Promise.all(uses.map((use) => changedScripts(history, { ...use, ...since })))).flat();

  return files.map((file) => {
    const { path, change } = file;
    // The guard reads tests in the languages that it knows. In any other test file, a lost line might be a lost check.
    const isUnreadTest = isTestFile(path) && !/^(script|python)$/.test(languageOf(path) ?? "") && ownersFiles.has(path);
    const rewritesTest =
      withTestChanges.has(path) || withNewScripts.includes(path) || (isUnreadTest && !onlyAddsLines(file));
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
