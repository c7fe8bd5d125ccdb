import { type Todo, todoSchema } from "../../domain/gates/todo";
import type { Finding, GateId } from "../../domain/gates/verdict";
import { db, transact } from "../database/database";
import { readRows } from "../database/rows";
import { findingKey, forgetFixes, listFixingGoals } from "../goals/fixing-goals";

/** Safe to repeat. A finding is listed once in a project, and one that was dismissed stays so. */
export async function addTodos(
  projectId: string,
  goalId: string,
  items: { gate: GateId; finding: Finding }[],
): Promise<void> {
  if (items.length === 0) return;
  await transact(async () => {
    const fixing = await listFixingGoals(projectId);
    for (const { gate, finding } of items) {
      const id = findingKey(projectId, gate, finding);
      const known = await db().todo.findUnique({ where: { id } });
      const fix = fixing.get(id);
      const cameBack = fix?.accepted && fix.goalId !== goalId && known?.goalId !== goalId;
      if (known && !cameBack) continue;
      if (cameBack) await forgetFixes(id);
      const found = { goalId, finding, createdAt: new Date() };
      await db().todo.upsert({
        where: { id },
        create: { ...found, id, projectId, gate, state: "open" },
        update: found,
      });
    }
  });
}

/** Newest first. */
export async function listTodos(projectId: string): Promise<Todo[]> {
  const rows = await db().todo.findMany({ where: { projectId }, orderBy: [{ createdAt: "desc" }, { id: "asc" }] });
  const fixing = await listFixingGoals(projectId);
  return readRows(
    todoSchema,
    rows.map((row) => (fixing.get(row.id)?.accepted ? { ...row, state: "done" } : row)),
  );
}

/** False when the project has no such to-do. */
export async function setTodoState(projectId: string, id: string, state: "open" | "dismissed"): Promise<boolean> {
  const { count } = await transact(() => db().todo.updateMany({ where: { id, projectId }, data: { state } }));
  return count === 1;
}
