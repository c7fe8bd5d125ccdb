import { setImmediate as nextTurn } from "node:timers/promises";
import { z } from "zod";
import { type AuditRecord, doneInPerson, type OutcomeGroup } from "../../domain/audit-record";
import { db } from "../database/database";
import type { AuditRow, Prisma } from "../generated/client";
import { projectNames } from "../projects/projects";

/** `from` is included and `until` is not. */
export type AuditFilter = {
  projectId?: string;
  goalId?: string;
  actor?: string;
  outcome?: OutcomeGroup;
  from?: Date;
  until?: Date;
  /** Leaves out the first of the two rows of what the owner did in person. */
  foldInPerson?: boolean;
};

/** Newest first. Pass `next` as `before` for the page after; rows added meanwhile do not shift it. */
export async function listAudit(
  filter: AuditFilter,
  { before, size }: { before?: number; size: number },
): Promise<{ rows: AuditRecord[]; next: number | null }> {
  const where = { ...matching(filter), id: { lt: before } };
  const found = await db().auditRow.findMany({ where, orderBy: { id: "desc" }, take: size + 1 });
  const rows = found.slice(0, size).map(toRecord);
  return { rows, next: found.length > size ? (rows.at(-1)?.id ?? null) : null };
}

/** Oldest first, up to the newest row at the start, holding one batch at a time and no lock. */
export async function* walkAudit(filter: AuditFilter): AsyncGenerator<AuditRecord> {
  const newest = await db().auditRow.findFirst({ orderBy: { id: "desc" }, select: { id: true } });
  for (let after: number | undefined; newest; ) {
    const where: Prisma.AuditRowWhereInput = { ...matching(filter), id: { gt: after, lte: newest.id } };
    const rows = await db().auditRow.findMany({ where, orderBy: { id: "asc" }, take: batchSize });
    yield* rows.map(toRecord);
    if (rows.length < batchSize) return;
    after = rows.at(-1)?.id;
    // The driver is synchronous, so a long walk would otherwise keep the dashboard from answering.
    await nextTurn();
  }
}

export type AuditNames = {
  projects: Map<string, string>;
  goals: { id: string; projectId: string; text: string }[];
};

/** Newest first. The log outlives a removed project, so a row's ids may be missing here. */
export async function listAuditNames(): Promise<AuditNames> {
  return {
    projects: await projectNames(),
    goals: await db().goal.findMany({
      select: { id: true, text: true, projectId: true },
      orderBy: { createdAt: "desc" },
    }),
  };
}

/** Goals that the log speaks of and that are gone, newest first. `text` is null where no row gives it. */
export function listRemovedGoals(): Promise<{ id: string; projectId: string; text: string | null }[]> {
  return db().$queryRaw`
    SELECT gone.goalId AS id, last.projectId, (
      SELECT json_extract(payload, '$.goal') FROM AuditRow
      WHERE goalId = gone.goalId AND json_valid(payload) AND payload LIKE '%"goal":%' ORDER BY id DESC LIMIT 1
    ) AS text
    FROM (SELECT goalId, max(id) AS lastId FROM AuditRow WHERE goalId IS NOT NULL GROUP BY goalId) AS gone
    JOIN AuditRow AS last ON last.id = gone.lastId
    WHERE gone.goalId NOT IN (SELECT id FROM Goal) ORDER BY gone.lastId DESC`;
}

const batchSize = 500;

const inPersonProposal = { stage: "propose", outcome: doneInPerson };

const outcomeGroups: Record<OutcomeGroup, Prisma.AuditRowWhereInput> = {
  automatic: { stage: "auto" },
  asked: { stage: "propose", NOT: inPersonProposal },
  approved: { OR: [{ stage: "approved" }, inPersonProposal] },
  declined: { stage: "rejected" },
  refused: { stage: "refused" },
  failed: { stage: "failed" },
};

function matching(filter: AuditFilter): Prisma.AuditRowWhereInput {
  const { projectId, goalId, actor, outcome, from, until, foldInPerson } = filter;
  const AND = [outcome ? outcomeGroups[outcome] : {}, foldInPerson ? { NOT: inPersonProposal } : {}];
  return { projectId, goalId, actor, at: { gte: from, lt: until }, AND };
}

const payloadSchema = z.record(
  z.string(),
  z.union([z.string(), z.number(), z.boolean(), z.null(), z.string().array()]),
);

export function toRecord(row: AuditRow): AuditRecord {
  try {
    return { ...row, payload: payloadSchema.parse(JSON.parse(row.payload)) };
  } catch {
    return { ...row, payload: { unreadable: row.payload } };
  }
}
