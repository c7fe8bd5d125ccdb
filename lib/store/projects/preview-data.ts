import type { Keeping } from "../../domain/projects/kept-data";
import { db, transact } from "../database/database";

/** Null unless the owner has chosen to keep what they enter. */
export async function findKeeping(projectId: string): Promise<Keeping | null> {
  const row = await db().previewData.findUnique({ where: { projectId }, select: { savedAt: true } });
  if (!row) return null;
  const filled = await db().previewData.count({ where: { projectId, bytes: { not: null } } });
  return { savedAt: row.savedAt?.getTime() ?? null, hasEntries: filled > 0 };
}

export async function findKeptData(projectId: string): Promise<{ savedAt: number | null; bytes?: Uint8Array }> {
  const row = await db().previewData.findUnique({ where: { projectId } });
  return { savedAt: row?.savedAt?.getTime() ?? null, bytes: row?.bytes ?? undefined };
}

export async function beginKeeping(projectId: string): Promise<void> {
  const row = { where: { projectId }, create: { projectId }, update: {} };
  await transact(() => db().previewData.upsert({ ...row, select: { projectId: true } }));
}

/** What was kept goes too. */
export async function endKeeping(projectId: string): Promise<void> {
  await transact(() => db().previewData.deleteMany({ where: { projectId } }));
}

/** It counts as a save, so that no copy which is still running can bring the entries back. */
export async function clearKeptData(projectId: string): Promise<void> {
  await transact(async () => replaceKeptData(projectId, (await findKeeping(projectId))?.savedAt ?? null, null));
}

/** Gives the time of the save. Null, and nothing changes, unless the last save is the one of `standsOn`. */
export async function replaceKeptData(
  projectId: string,
  standsOn: number | null,
  bytes: Uint8Array | null,
): Promise<number | null> {
  const savedAt = Math.max(Date.now(), (standsOn ?? 0) + 1);
  const where = { projectId, savedAt: standsOn === null ? null : new Date(standsOn) };
  const data = { savedAt: new Date(savedAt), bytes: bytes && new Uint8Array(bytes) };
  const { count } = await transact(() => db().previewData.updateMany({ where, data }));
  return count > 0 ? savedAt : null;
}
