import { existsSync } from "node:fs";
import path from "node:path";
import type { GoalSummary } from "../../domain/goals/goal";
import { blocked, both, type GoalChange } from "../../domain/goals/goal-change";
import type { Problem, Result } from "../../domain/problem";
import type { Project } from "../../domain/projects/project";
import { holdsWhole } from "../../git/history/pack-objects";
import { transact } from "../../store/database/database";
import { applyGoalChange, findGoalRevision, listGoals } from "../../store/goals/goals";
import { backToWork } from "../goals/steer-goal";
import { putBackOwed } from "./put-back";

const noFolder = "We cannot find your app's folder, which holds this work.";
const noWork = "This work is not in your app's folder. The folder may be a fresh copy of the one that held it.";

/** Null when the project's folder really holds what the goal has built. */
export async function findMissingWork(
  { workspace }: Pick<GoalSummary, "workspace">,
  { folder }: Pick<Project, "folder">,
): Promise<Problem | null> {
  if (!workspace) return null;
  if (!existsSync(path.join(folder, ".git")))
    return { cause: noFolder, next: `Say where it is now, or put it back at ${folder} and try again.` };
  if (await holdsWhole(folder, workspace.head)) return null;
  return {
    cause: noWork,
    next: "Put the old folder back, or restore a backup that holds the work. Or start again from your app as it is now.",
    remedy: "rebuild",
  };
}

/** Has the project's goals say what its folder bears out: work that is not there is not ready, and is so again once it is. */
export async function matchGoalsToFolder(project: Project): Promise<Result> {
  const putBack = await putBackOwed(project);
  for (const goal of await listGoals({ projectId: project.id, openOnly: true })) {
    const waits = goal.state === "blocked" && [noFolder, noWork].includes(goal.problem?.cause ?? "");
    if (goal.state !== "done" && !waits) continue;
    const missing = await findMissingWork(goal, project);
    if (missing && missing.cause !== goal.problem?.cause) await unlessMovedOn(goal, blocked(missing));
    if (!missing && waits) {
      const wasReady = goal.proposals.some(({ state, subject }) => state === "pending" && subject.kind === "add-work");
      await unlessMovedOn(goal, { set: wasReady ? { state: "done", problem: null } : { ...backToWork, step: null } });
    }
  }
  return putBack;
}

function unlessMovedOn({ id, revision }: GoalSummary, change: GoalChange): Promise<void> {
  return transact(async () => {
    if ((await findGoalRevision(id)) === revision)
      await applyGoalChange(id, both(change, { set: { revision: revision + 1 } }));
  });
}
