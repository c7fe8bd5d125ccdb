import { needsNoModel } from "../../agents/direct-builder";
import { isTestFile } from "../../domain/file-kinds";
import type { Goal } from "../../domain/goals/goal";
import type { Task } from "../../domain/goals/task";
import { commandsOf } from "../../domain/projects/part-commands";
import type { History } from "../../git/types";
import { findExactReplacement } from "./exact-replacement";

const mostTriesWithModel = 3;
const mostFiles = 2;

/** With no model, a second try would do just what the first did. */
export function quickLaneIsSpent({ attempts, workspace }: Goal, task: Task): boolean {
  if (task.lane !== "quick" || !workspace) return false;
  const tries = attempts.filter((attempt) => attempt.task === task.number).length;
  return tries >= (needsNoModel(task, commandsOf(workspace.spec)) ? 1 : mostTriesWithModel);
}

/** The files to change, when this text asks for one exact replacement and few files hold the old words. */
export async function locateReplacement(history: History, text: string): Promise<string[] | null> {
  const replacement = findExactReplacement(text);
  if (!replacement) return null;
  const files = (await history.filesHolding("HEAD", replacement.find)).filter((file) => !isTestFile(file));
  return files.length > 0 && files.length <= mostFiles ? files : null;
}
