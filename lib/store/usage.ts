import { addUsage, type Usage, usageSchema } from "../model/builder";
import { db, transact } from "./database";

/** Stored after every model call, so that spend is known even when the step that made it is thrown away. */
export async function recordUsage(goalId: string, more: Usage): Promise<void> {
  await transact(async () => {
    const goal = await db().goal.findUnique({ where: { id: goalId }, select: { usage: true } });
    if (!goal) return;
    await db().goal.updateMany({
      where: { id: goalId },
      data: { usage: addUsage(usageSchema.parse(goal.usage), more) },
    });
  });
}
