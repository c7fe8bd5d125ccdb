import { db } from "../database/database";

/** When each of a project's goals was added to the app, by goal. */
export async function listLandingTimes(projectId: string): Promise<Map<string, Date>> {
  const events = await db().event.findMany({
    where: { goal: { projectId, state: "accepted" }, event: { path: "$.type", equals: "accepted" } },
    select: { goalId: true, at: true },
  });
  return new Map(events.map(({ goalId, at }) => [goalId, at]));
}
