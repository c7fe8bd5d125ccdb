import { createHash } from "node:crypto";
import type { FileToUpload, GivenFile } from "../../domain/goals/given-file";
import { db, transact } from "../database/database";

/** The same bytes are stored once for a project. */
export async function saveGivenFile(projectId: string, name: string, bytes: Uint8Array): Promise<GivenFile> {
  const id = createHash("sha256").update(projectId).update(bytes).digest("hex").slice(0, 24);
  const create = { id, projectId, bytes: new Uint8Array(bytes) };
  await transact(() => db().givenFile.upsert({ where: { id }, create, update: {}, select: { id: true } }));
  return { id, name };
}

export async function loadGivenFiles(files: GivenFile[]): Promise<FileToUpload[]> {
  if (files.length === 0) return [];
  const rows = await db().givenFile.findMany({ where: { id: { in: files.map(({ id }) => id) } } });
  return files.flatMap(({ id, name }) => {
    const row = rows.find((each) => each.id === id);
    return row ? { name, base64: Buffer.from(row.bytes).toString("base64") } : [];
  });
}

/** Removes those that no goal of the project lists. */
export async function deleteUnlistedFiles(projectId: string): Promise<void> {
  await transact(
    () => db().$executeRaw`
      DELETE FROM GivenFile WHERE projectId = ${projectId} AND NOT EXISTS (
        SELECT 1 FROM Goal WHERE Goal.projectId = ${projectId} AND instr(Goal.files, GivenFile.id))`,
  );
}
