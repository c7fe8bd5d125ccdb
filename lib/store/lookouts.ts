import { type Lookout, lookoutSchema } from "../model/live-problem";
import { db, transact } from "./database";
import type { Prisma } from "./generated/client";
import { toRow } from "./rows";

export async function readLookout(projectId: string): Promise<Lookout> {
  const row = await db().lookout.findUnique({ where: { projectId } });
  return lookoutSchema.parse(row ?? { scheduledAt: null, look: null, log: null, held: null });
}

export async function updateLookout(projectId: string, fields: Partial<Lookout>): Promise<void> {
  const row = toRow<Prisma.LookoutUncheckedCreateInput>({ ...fields, projectId }, ["look", "log", "held"]);
  await transact(() => db().lookout.upsert({ where: { projectId }, create: row, update: row }));
}
