import { createHash } from "node:crypto";
import type { AuditEntry } from "../../domain/audit";
import { redact } from "../../domain/secrets/redact";
import { redactAll } from "../../domain/secrets/redact-all";
import { storable } from "../../wording/storable";
import { db, transact } from "../database/database";

/** A row's fields as the hash covers them. `at` is in ISO form. */
export type HashedFields = Pick<AuditEntry, "projectId" | "goalId" | "actionId" | "outcome"> &
  Record<"at" | "actor" | "stage" | "payload", string>;

/** Each row's hash covers the hash before it, so a row cannot be changed or dropped unnoticed. */
export async function appendAudit(entry: AuditEntry): Promise<void> {
  await transact(async () => {
    const last = await db().auditRow.findFirst({ orderBy: { id: "desc" }, select: { hash: true } });
    const row = {
      ...entry,
      at: new Date().toISOString(),
      payload: JSON.stringify(redactAll(entry.payload)),
      outcome: storable(redact(entry.outcome)),
    };
    await db().auditRow.create({ data: { ...row, hash: chainHash(last?.hash ?? "", row) }, select: { id: true } });
  });
}

export function chainHash(previous: string, row: HashedFields): string {
  const { at, projectId, goalId, actor, actionId, payload, stage, outcome } = row;
  const fields = [previous, at, projectId, goalId, actor, actionId, payload, stage, outcome];
  return createHash("sha256").update(JSON.stringify(fields)).digest("hex");
}
