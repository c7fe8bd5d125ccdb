import { type CheckUp, checkUpSchema } from "../../domain/gates/check-up";
import { db, transact } from "../database/database";
import { toRow } from "../database/rows";
import type { Prisma } from "../generated/client";

export async function findCheckUp(projectId: string): Promise<CheckUp | null> {
  const row = await db().checkUp.findUnique({ where: { projectId } });
  return checkUpSchema
    .nullable()
    .parse(row?.state === "installing" ? { ...row, state: "running", isInstalling: true } : row);
}

/** It takes the place of the last one. */
export async function beginCheckUp(projectId: string): Promise<void> {
  await transact(async () => {
    await db().checkUp.deleteMany({ where: { projectId } });
    await db().checkUp.create({ data: { projectId, state: "running", verdicts: [], startedAt: new Date() } });
  });
}

/** Does nothing once the project has been removed. */
export async function updateCheckUp(
  projectId: string,
  fields: Partial<Pick<CheckUp, "verdicts" | "problem"> & { state: CheckUp["state"] | "installing" }>,
): Promise<void> {
  const data = toRow<Prisma.CheckUpUpdateManyMutationInput>(fields, ["problem"]);
  await transact(() => db().checkUp.updateMany({ where: { projectId }, data }));
}
