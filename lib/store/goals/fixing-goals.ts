import { createHash } from "node:crypto";
import type { Finding, GateId } from "../../domain/gates/verdict";
import { goalSchema } from "../../domain/goals/goal";
import { isUndone } from "../../domain/goals/reversal";
import { db, transact } from "../database/database";

export type FixingGoal = { goalId: string; accepted: boolean; isDraft: boolean; updatedAt: Date };

/** The same for the same fault in one project, wherever in its file it moves to. A reviewer who rewords it makes another. */
export function findingKey(
  projectId: string,
  gate: GateId,
  { rule, file, headline, fix }: Pick<Finding, "rule" | "file" | "headline" | "fix">,
): string {
  const identity = JSON.stringify([projectId, gate, rule, file, headline, fix ?? ""]);
  return createHash("sha256").update(identity).digest("hex").slice(0, 20);
}

export async function markAsFixing(goalId: string, key: string): Promise<void> {
  await transact(() => db().goal.updateMany({ where: { id: goalId }, data: { fixes: key } }));
}

/** For a goal that is started over: the new draft fixes what the old goal was to. */
export async function handOverFix(fromGoalId: string, toGoalId: string): Promise<void> {
  const from = await db().goal.findUnique({ where: { id: fromGoalId }, select: { fixes: true } });
  if (from?.fixes) await markAsFixing(toGoalId, from.fixes);
}

/** The newest goal that "Fix this" drafted for each key, unless it was thrown away or undone. */
export async function listFixingGoals(projectId: string): Promise<Map<string, FixingGoal>> {
  const goals = await db().goal.findMany({
    where: { projectId, fixes: { not: null }, state: { not: "discarded" } },
    select: { id: true, fixes: true, state: true, updatedAt: true, reversals: true },
    orderBy: { createdAt: "asc" },
  });
  return new Map(
    goals
      .filter(({ reversals }) => !isUndone({ reversals: goalSchema.shape.reversals.catch([]).parse(reversals) }))
      .map(({ id, fixes, state, updatedAt }) => [
        fixes ?? "",
        { goalId: id, accepted: state === "accepted", isDraft: state === "draft", updatedAt },
      ]),
  );
}

/** For a fault that has come back: the goals that once fixed it no longer count. */
export async function forgetFixes(key: string): Promise<void> {
  await transact(() => db().goal.updateMany({ where: { fixes: key, state: "accepted" }, data: { fixes: null } }));
}

/** What is seen of a fault after its goal was drafted reaches that goal's builders too. */
export async function tellFixingGoals(key: string, reported: string | null): Promise<void> {
  const where = { fixes: key, state: { in: ["draft", "working", "waiting_user", "stopped", "blocked"] } };
  await transact(() => db().goal.updateMany({ where, data: { reported } }));
}
