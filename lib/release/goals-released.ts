import type { GoalSummary } from "../domain/goals/goal";
import type { ReleasePlan } from "../domain/live/release";
import { git } from "../git/git";
import { listGoals } from "../store/goals/goals";
import { movesOf } from "../wording/history/changes";

/** The goals that a release adds or takes out, newest first. */
export async function goalsReleased(
  { id: projectId, folder }: { id: string; folder: string },
  { commit, goBackTo }: Pick<ReleasePlan, "commit" | "goBackTo">,
): Promise<{ goal: GoalSummary; movedSince: boolean }[]> {
  const range = new Set((await git(folder, ["rev-list", commit, ...(goBackTo ? [`^${goBackTo}`] : [])])).split("\n"));
  return (await listGoals({ projectId })).flatMap((goal) => {
    const within = movesOf(goal).map((move) => range.has(move.commit));
    return within.filter(Boolean).length % 2 === 1 ? { goal, movedSince: !within.at(-1) } : [];
  });
}
