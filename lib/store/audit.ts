import { createHash } from "node:crypto";
import type { AuditEntry } from "../model/audit";
import { db, transact } from "./database";

type StoredEntry = Omit<AuditEntry, "payload" | "actor" | "stage"> & {
  at: Date;
  actor: string;
  stage: string;
  payload: string;
};

/** Each row's hash covers the hash before it, so a row cannot be changed or dropped unnoticed. */
export async function appendAudit(entry: AuditEntry): Promise<void> {
  await transact(async () => {
    const last = await db().auditRow.findFirst({ orderBy: { id: "desc" }, select: { hash: true } });
    const row = { ...entry, at: new Date(), payload: JSON.stringify(entry.payload) };
    await db().auditRow.create({ data: { ...row, hash: chainHash(last?.hash ?? "", row) }, select: { id: true } });
  });
}

function chainHash(previous: string, row: StoredEntry): string {
  const { at, projectId, goalId, actor, actionId, payload, stage, outcome } = row;
  const fields = [previous, at.toISOString(), projectId, goalId, actor, actionId, payload, stage, outcome];
  return createHash("sha256").update(JSON.stringify(fields)).digest("hex");
}
