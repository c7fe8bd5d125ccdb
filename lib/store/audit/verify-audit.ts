import { setImmediate as nextTurn } from "node:timers/promises";
import { db } from "../database/database";
import { chainHash, type HashedFields } from "./audit";

/** `row` is the first row that is wrong, or the first that is missing. */
export type AuditFault = { kind: "changed" | "removed" | "inserted" | "cut-off"; row: number };

export type AuditVerification = {
  whole: boolean;
  /** How many rows are sound before any fault, and the hash of the last of them. */
  soundRows: number;
  lastHash: string | null;
  fault: AuditFault | null;
  missingTriggers: string[];
};

/** Recomputes the chain from its first row. It takes no lock, so rows may be added meanwhile. */
export async function verifyAudit(): Promise<AuditVerification> {
  const missingTriggers = await findMissingTriggers();
  // Read first: a row added during the walk must not look like one that was cut off.
  const { written, unrecordedWork } = await countAudit();

  let sound: Link = { id: 0, hash: "" };
  let fault: AuditFault | null = null;
  for await (const row of storedRows()) {
    fault = await findFault(sound, row);
    if (fault) break;
    sound = row;
  }
  if (!fault && written > sound.id) fault = { kind: "cut-off", row: sound.id + 1 };
  if (!fault && unrecordedWork)
    fault = unrecordedWork === "start" ? { kind: "removed", row: 1 } : { kind: "cut-off", row: sound.id + 1 };

  const whole = !fault && missingTriggers.length === 0;
  return { whole, soundRows: sound.id, lastHash: sound.hash || null, fault, missingTriggers };
}

/** `unrecordedWork`: a goal was worked on and has no row, so this end of the log is gone, whatever the counter says. */
export type AuditCount = { written: number; present: number; unrecordedWork: "start" | "end" | null };

/** Finds rows that are gone without reading the log through, so it is quick enough for a page. */
export async function countAudit(): Promise<AuditCount> {
  const [found] = await db().$queryRaw<Record<"written" | "present" | "workAt" | "firstAt", bigint | string | null>[]>`
    SELECT (SELECT seq FROM sqlite_sequence WHERE name = 'AuditRow') AS written,
      (SELECT count(*) FROM AuditRow) AS present,
      (SELECT CAST(at AS TEXT) FROM AuditRow ORDER BY id LIMIT 1) AS firstAt,
      (SELECT CAST(min(createdAt) AS TEXT) FROM Goal
        WHERE workspace IS NOT NULL AND NOT EXISTS (SELECT 1 FROM AuditRow WHERE goalId = Goal.id)) AS workAt`;
  const { written = 0, present = 0, workAt = null, firstAt = null } = found ?? {};
  const end = workAt !== null && firstAt !== null && firstAt > workAt ? "start" : "end";
  return { written: Number(written), present: Number(present), unrecordedWork: workAt === null ? null : end };
}

type Link = { id: number; hash: string };
type StoredRow = HashedFields & Link;

const triggers = ["AuditRow_no_update", "AuditRow_no_delete", "AuditRow_no_replace"];
const batchSize = 500;

async function findFault(previous: Link, row: StoredRow): Promise<AuditFault | null> {
  // Ids have no gaps: a transaction that rolls back takes the counter back with it.
  if (row.id > previous.id + 1) return { kind: "removed", row: previous.id + 1 };
  if (row.id > 0 && follows(previous, row)) return null;
  const [next] = await readRows(row.id, 1);
  const chainSkipsIt = row.id < 1 || (next !== undefined && follows(previous, next));
  return { kind: chainSkipsIt ? "inserted" : "changed", row: row.id };
}

function follows(previous: Link, row: StoredRow): boolean {
  return chainHash(previous.hash, row) === row.hash;
}

async function* storedRows(): AsyncGenerator<StoredRow> {
  for (let after = Number.MIN_SAFE_INTEGER; ; await nextTurn()) {
    const rows = await readRows(after, batchSize);
    yield* rows;
    const last = rows[batchSize - 1];
    if (!last) return;
    after = last.id;
  }
}

/** As text, because Prisma throws on a value of the wrong type, and that row is the one to name. */
async function readRows(after: number, limit: number): Promise<StoredRow[]> {
  const rows = await db().$queryRaw<(Omit<StoredRow, "actionId"> & { actionId: string })[]>`
    SELECT id, CAST(at AS TEXT) AS at, projectId, goalId, actor, CAST(actionId AS TEXT) AS actionId,
      payload, stage, outcome, hash
    FROM AuditRow WHERE id > ${after} ORDER BY id LIMIT ${limit}`;
  return rows.map((row) => ({
    ...row,
    id: Number(row.id),
    at: row.at.replace(/\+00:00$/, "Z"),
    actionId: Number(row.actionId),
  }));
}

async function findMissingTriggers(): Promise<string[]> {
  const found = await db().$queryRaw<{ name: string }[]>`
    SELECT name FROM sqlite_master WHERE type = 'trigger' AND tbl_name = 'AuditRow' AND sql LIKE '%RAISE(ABORT%'`;
  return triggers.filter((trigger) => !found.some(({ name }) => name === trigger));
}
