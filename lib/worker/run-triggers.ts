import type { Trigger } from "../domain/live/trigger";
import { startGoal } from "../owner/goals/start-goal";
import { draftTopProblem } from "../release/observe/draft-fix";
import { dueBySchedule } from "../release/triggers/due-by-schedule";
import { transact } from "../store/database/database";
import { findGoal } from "../store/goals/goals";
import { enqueueJob } from "../store/jobs";
import { recordSightings } from "../store/live/live-problems";
import { updateLookout } from "../store/live/lookouts";
import { hasRoomToStart, listQueuedProjects, takeTrigger } from "../store/live/triggers";
import { getProject } from "../store/projects/projects";
import { readReport } from "../wording/live/read-log";

/** Starts what is due or queued, as far as the rate allows. Schedules go first, so that no flood can hold them up. */
export async function runTriggers(now: Date): Promise<void> {
  const start = async (projectId: string, due?: Trigger["request"]): Promise<boolean> =>
    (await hasRoomToStart(projectId, now)) &&
    // Taking it and acting on it are one transaction, so that a crash neither loses nor repeats it.
    transact(async () => {
      const trigger = await takeTrigger(projectId, due, now);
      if (trigger) await actOn(projectId, trigger, now);
      return trigger !== null;
    });
  for (const { projectId, request } of await dueBySchedule(now)) await start(projectId, request);
  for (const projectId of await listQueuedProjects(now)) while (await start(projectId));
}

/** Drafts a goal for the top problem, and starts it if the owner has said to. */
export function answerProblems(projectId: string): Promise<void> {
  return transact(async () => {
    const goalId = await draftTopProblem(projectId);
    if (goalId && (await getProject(projectId)).live.onProblem === "start") await startGoal(goalId, "problem");
  });
}

async function actOn(projectId: string, { request, count }: Trigger, now: Date): Promise<unknown> {
  if (request.message !== undefined) {
    await recordSightings(projectId, [readReport(request.message, count)]);
    await answerProblems(projectId);
  }
  switch (request.kind) {
    case "look":
      await updateLookout(projectId, { scheduledAt: now });
      return enqueueJob({ kind: "look-at-site", projectId });
    case "report":
      return null;
    case "goal": {
      // Only a goal that the owner has set to wait for just this can be started by it.
      const goal = await findGoal(request.goalId);
      const isWaiting = goal?.projectId === projectId && goal.draft?.armed && goal.design.trigger === request.by;
      return isWaiting && startGoal(goal.id, request.by);
    }
  }
}
