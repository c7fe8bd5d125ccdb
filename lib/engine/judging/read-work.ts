import { type Change, readChange } from "../../analysis/code/change";
import type { Goal } from "../../domain/goals/goal";
import type { ChangedFile } from "../../domain/goals/proposal";
import type { History } from "../../git/types";
import type { GoalCheckout } from "../goal-checkout";
import { isCheckFile } from "../proof/check-files";

/** What the builder changed, for the gates. The files of checks are the tester's, and were judged when they were written. */
export async function readWork({ history }: GoalCheckout, goal: Goal, from: string, to: string): Promise<Change> {
  const change = await readChange(...(await Promise.all([history.version(from), history.version(to)])));
  return { ...change, files: change.files.filter(({ path }) => !isCheckFile(goal, path)) };
}

/** The same as a list. A change to the files of checks is no change to the app. */
export async function appChanges(history: History, goal: Goal, from: string, to: string): Promise<ChangedFile[]> {
  return (await history.changedFiles(from, to)).filter(({ path }) => !isCheckFile(goal, path));
}
