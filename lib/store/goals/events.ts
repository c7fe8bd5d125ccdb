import { type GoalEvent, goalEventSchema, type RecordedEvent } from "../../domain/event";
import { db } from "../database/database";

/** Oldest first. */
export async function listEvents(goalId: string, afterId = 0): Promise<RecordedEvent[]> {
  const rows = await db().event.findMany({ where: { goalId, id: { gt: afterId } }, orderBy: { id: "asc" } });
  return rows.map(({ id, at, event }) => ({ id, at, event: readEvent(event) }));
}

export function readEvent(stored: unknown): GoalEvent {
  return goalEventSchema.safeParse(stored).data ?? { type: "unreadable" };
}
