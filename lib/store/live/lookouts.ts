import { type Lookout, lookoutSchema } from "../../domain/live/live-problem";
import type { Problem } from "../../domain/problem";
import { db, transact } from "../database/database";
import { toRow } from "../database/rows";
import type { Prisma } from "../generated/client";

export async function readLookout(projectId: string): Promise<Lookout> {
  const row = await db().lookout.findUnique({ where: { projectId } });
  return lookoutSchema.parse(row ?? { scheduledAt: null, look: null, log: null, held: null });
}

export async function updateLookout(projectId: string, fields: Partial<Lookout>): Promise<void> {
  const row = toRow<Prisma.LookoutUncheckedCreateInput>({ ...fields, projectId }, ["look", "log", "held"]);
  await transact(() => db().lookout.upsert({ where: { projectId }, create: row, update: row }));
}

/** In every project that names a log: why the last look could not read it. */
export async function listLogProblems(): Promise<{ projectId: string; at: Date; problem: Problem }[]> {
  const rows = await db().lookout.findMany({ include: { project: { select: { live: true } } } });
  return rows.flatMap((row) => {
    const { look } = lookoutSchema.parse(row);
    if (!look?.logProblem || !Object(row.project.live).logFile) return [];
    return { projectId: row.projectId, at: new Date(look.at), problem: look.logProblem };
  });
}
