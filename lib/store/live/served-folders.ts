import { type ServedFolder, servedFolderSchema } from "../../domain/live/served-folder";
import { db, transact } from "../database/database";
import { toRow } from "../database/rows";
import type { Prisma } from "../generated/client";
import { inHome } from "../paths";

/** In a home: copies of the files that publishing replaced in a served folder. */
export const replacedName = "replaced";

export async function listServedFolders(where: { projectId?: string; path?: string } = {}): Promise<ServedFolder[]> {
  return servedFolderSchema.array().parse(await db().servedFolder.findMany({ where }));
}

export async function saveServedFolder(folder: ServedFolder): Promise<void> {
  const row = toRow<Prisma.ServedFolderUncheckedCreateInput>(folder, ["swap"]);
  await transact(() => db().servedFolder.upsert({ where: { path: folder.path }, create: row, update: row }));
}

/** Where the copies of the files that one change replaced are kept. */
export function replacedCopies(id: string): string {
  return inHome(replacedName, id);
}
