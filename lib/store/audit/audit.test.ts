import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { temporaryFolder } from "../../../e2e/support/temporary-folder";
import { actions } from "../../domain/actions/action-table";
import { closeDatabase, db, transact } from "../database/database";
import { migrate } from "../database/migrate";
import { appendAudit } from "./audit";
import { listAudit, walkAudit } from "./read-audit";
import { verifyAudit } from "./verify-audit";

beforeEach(async () => {
  vi.stubEnv("WHEELHOUSE_HOME", temporaryFolder());
  expect(await migrate()).toEqual({ ok: true });
});
afterEach(async () => {
  await closeDatabase();
  vi.unstubAllEnvs();
});

const entry = {
  projectId: "p",
  goalId: "g",
  actor: "engine",
  actionId: actions.createTasks.id,
  payload: {},
  stage: "auto",
  outcome: "ok",
};
const sql = (statement) => db().$executeRawUnsafe(statement);
const fill = (rows) =>
  transact(async () => {
    for (let task = 1; task <= rows; task++) await appendAudit({ ...entry, payload: { task } });
  });
const copyRow = (verb, id) =>
  `${verb} INTO AuditRow SELECT ${id}, at, projectId, goalId, 'owner', actionId, payload, stage, outcome, hash FROM AuditRow WHERE id = 2`;

/** Runs the statements with the triggers dropped, and then puts the triggers back. */
async function tamper(...statements) {
  const triggers = await db().$queryRawUnsafe("SELECT name, sql FROM sqlite_master WHERE type = 'trigger'");
  for (const { name } of triggers) await sql(`DROP TRIGGER ${name}`);
  for (const statement of statements) await sql(statement);
  for (const trigger of triggers) await sql(trigger.sql);
}

test("the database refuses to change, remove or replace a row", async () => {
  await fill(3);
  for (const statement of [
    "UPDATE AuditRow SET actor = 'owner' WHERE id = 2",
    "DELETE FROM AuditRow WHERE id = 3",
    "DELETE FROM AuditRow",
    copyRow("INSERT OR REPLACE", 2),
    `${copyRow("INSERT", 2)} ON CONFLICT DO UPDATE SET actor = 'owner'`,
  ]) {
    await expect(sql(statement)).rejects.toThrow("append-only");
  }
  expect(await verifyAudit()).toMatchObject({ whole: true, soundRows: 3 });
});

describe("verifying", () => {
  test("an empty log is whole", async () => {
    expect(await verifyAudit()).toEqual({
      whole: true,
      soundRows: 0,
      lastHash: null,
      fault: null,
      missingTriggers: [],
    });
  });

  test("odd text, a rollback and writers at once raise no false alarm", async () => {
    for (const text of ["a\0b", "half \ud83d", "\uFEFF日本語 🙂\r\n", "2026-01-01T00:00:00Z", "007", ""]) {
      await appendAudit({ ...entry, payload: { text }, outcome: text });
    }
    await expect(transact(() => appendAudit(entry).then(() => Promise.reject(new Error("no"))))).rejects.toThrow("no");
    const [during] = await Promise.all([verifyAudit(), appendAudit(entry), appendAudit(entry), appendAudit(entry)]);
    expect(during.whole).toBe(true);
    expect(await verifyAudit()).toMatchObject({ whole: true, soundRows: 9 });
  });

  test.each([
    ...["at", "projectId", "goalId", "actor", "actionId", "payload", "stage", "outcome", "hash"].map((column) => [
      "changed",
      3,
      [`UPDATE AuditRow SET ${column} = 'other' WHERE id = 3`],
    ]),
    ["changed", 5, ["UPDATE AuditRow SET outcome = 'no' WHERE id = 5"]],
    ["removed", 1, ["DELETE FROM AuditRow WHERE id = 1"]],
    ["removed", 3, ["DELETE FROM AuditRow WHERE id IN (3, 4)"]],
    ["cut-off", 4, ["DELETE FROM AuditRow WHERE id > 3"]],
    ["cut-off", 1, ["DELETE FROM AuditRow"]],
    ["inserted", 0, [copyRow("INSERT", 0)]],
    [
      "inserted",
      3,
      [
        "UPDATE AuditRow SET id = -id WHERE id > 2",
        "UPDATE AuditRow SET id = 1 - id WHERE id < 0",
        copyRow("INSERT", 3),
      ],
    ],
  ])("finds the fault %s at entry %i after %j", async (kind, row, statements) => {
    await fill(5);
    await tamper(...statements);
    expect(await verifyAudit()).toMatchObject({ whole: false, fault: { kind, row }, missingTriggers: [] });
  });

  test("a cut-off tail is still noticed once the log has grown again", async () => {
    await fill(3);
    await tamper("DELETE FROM AuditRow WHERE id = 3");
    await fill(1);
    expect((await verifyAudit()).fault).toEqual({ kind: "removed", row: 3 });
  });

  test("a missing trigger is named", async () => {
    await sql("DROP TRIGGER AuditRow_no_delete");
    expect(await verifyAudit()).toMatchObject({ whole: false, fault: null, missingTriggers: ["AuditRow_no_delete"] });
  });
});

describe("reading", () => {
  const ids = async (filter, before?) => (await listAudit(filter, { size: 2, before })).rows.map(({ id }) => id);

  test("pages run newest first, and new rows do not shift them", async () => {
    await fill(4);
    const { next } = await listAudit({}, { size: 2 });
    await fill(1);
    expect(await ids({}, next)).toEqual([2, 1]);
    expect((await listAudit({}, { size: 2, before: next })).next).toBeNull();
  });

  test("each filter narrows the list", async () => {
    await appendAudit({ ...entry, projectId: "other", stage: "refused" });
    await appendAudit({ ...entry, goalId: "other", stage: "propose" });
    await appendAudit({ ...entry, actor: "tester" });
    await appendAudit({ ...entry, stage: "rejected" });
    expect(await ids({ projectId: "other" })).toEqual([1]);
    expect(await ids({ goalId: "other" })).toEqual([2]);
    expect(await ids({ actor: "tester" })).toEqual([3]);
    const groups = ["refused", "asked", "automatic", "declined", "approved"];
    expect(await Promise.all(groups.map((outcome) => ids({ outcome })))).toEqual([[1], [2], [3], [4], []]);
  });

  test("a long log is walked and verified across batches", async () => {
    await fill(1001);
    const tasks = [];
    for await (const { payload } of walkAudit({})) {
      if (tasks.push(payload.task) === 1) await appendAudit(entry);
    }
    expect(tasks).toEqual(Array.from({ length: 1001 }, (_, index) => index + 1));
    expect(await verifyAudit()).toMatchObject({ whole: true, soundRows: 1002 });
    await tamper("UPDATE AuditRow SET actor = 'owner' WHERE id = 501");
    expect((await verifyAudit()).fault).toEqual({ kind: "changed", row: 501 });
  });

  test("a damaged row can still be listed", async () => {
    await fill(2);
    await tamper("UPDATE AuditRow SET payload = '{' WHERE id = 1");
    expect((await listAudit({}, { size: 5 })).rows[1].payload).toEqual({ unreadable: "{" });
  });
});
