import type { TriggerRequest } from "../../domain/live/trigger";
import { listGoals } from "../../store/goals/goals";
import { readLookout } from "../../store/live/lookouts";
import { listProjects } from "../../store/projects/projects";

/** What each project's schedules have made due. However long the computer was off, each is due once. */
export async function dueBySchedule(now: Date): Promise<{ projectId: string; request: TriggerRequest }[]> {
  const due = (await listGoals({ armed: true }))
    .filter(({ design }) => design.trigger === "schedule" && (design.startAt ?? 0) <= now.getTime())
    .map(({ id, projectId }): { projectId: string; request: TriggerRequest } => ({
      projectId,
      request: { kind: "goal", goalId: id, by: "schedule" },
    }));
  for (const { id, live } of await listProjects()) {
    if (live.lookEveryMinutes === null) continue;
    const last = (await readLookout(id)).scheduledAt?.getTime() ?? 0;
    if (now.getTime() - last >= live.lookEveryMinutes * 60_000) due.push({ projectId: id, request: { kind: "look" } });
  }
  return due;
}
