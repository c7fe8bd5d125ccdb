import { z } from "zod";
import { actionClassSchema } from "../../domain/goals/autonomy";
import { goalSchema } from "../../domain/goals/goal";
import { taskSchema } from "../../domain/goals/task";
import { projectSchema } from "../../domain/projects/project";
import { db, transact } from "../database/database";
import { selectWithParts } from "../database/select-with-parts";
import { Prisma } from "../generated/client";
import { findGoal } from "./goals";

const projectColumns = { folder: true, dial: true, forbiddenZones: true, allowedHosts: true } as const;
const goalColumns = {
  projectId: true,
  dial: true,
  cautions: true,
  workspace: true,
  builder: true,
} as const;
const projectFacts = projectSchema.pick(projectColumns).nullable();
const goalFacts = goalSchema
  .pick(goalColumns)
  .extend({ tasks: z.array(taskSchema.pick({ tier: true })) })
  .nullable();
const goalAndTasks = {
  table: "Goal" as const,
  omit: Object.keys(Prisma.GoalScalarFieldEnum).filter((name) => !(name in goalColumns)),
  parts: { tasks: { table: "Task", where: "goalId = Goal.id AND round = 'current'", order: "position" } } as const,
};
const restrictions = z.array(z.object({ actionId: z.number(), class: actionClassSchema }));

export type ProjectFacts = z.infer<typeof projectFacts>;
type Restrictions = z.infer<typeof restrictions>;

/** Only what classifying needs: these are read for every action. */
export async function findProjectFacts(where: { id: string }): Promise<ProjectFacts> {
  return projectFacts.parse(await db().project.findUnique({ where, select: projectColumns }));
}

export async function findGoalFacts(id: string): Promise<z.infer<typeof goalFacts>> {
  const [row = null] = await selectWithParts(goalAndTasks, Prisma.sql`WHERE id = ${id}`);
  const read = goalFacts.safeParse(row);
  // Such a goal is blocked, so only the owner acts on it, and they must still be able to start it again.
  return read.success ? read.data : findGoal(id);
}

/** What an override file said when it could last be read. */
export async function lastGoodOverrides(file: string): Promise<Restrictions> {
  const row = await db().setting.findUnique({ where: { name: settingName(file) } });
  return row ? restrictions.parse(row.value) : [];
}

export async function setLastGoodOverrides(file: string, value: Restrictions): Promise<void> {
  const name = settingName(file);
  await transact(() => db().setting.upsert({ where: { name }, create: { name, value }, update: { value } }));
}

function settingName(file: string): string {
  return `overrides:${file}`;
}
