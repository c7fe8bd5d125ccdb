import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { createClient } from "@libsql/client";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { temporaryFolder } from "../../../e2e/support/temporary-folder";
import { homeFolder, inHome } from "../paths";
import { connectionSettings, databaseFile } from "./connection";
import { migrate } from "./migrate";

beforeEach(() => {
  vi.stubEnv("WHEELHOUSE_HOME", path.join(temporaryFolder(), "home"));
});
afterEach(() => {
  vi.unstubAllEnvs();
});

const first = `
  CREATE TABLE shop (id INTEGER PRIMARY KEY);
  CREATE TABLE sale (shop INTEGER REFERENCES shop (id) ON DELETE CASCADE);
  INSERT INTO shop VALUES (1); INSERT INTO sale VALUES (1);`;

/** Migrates as a version of Wheelhouse that ships with these migrations would. */
function migrateWith(...scripts) {
  return migrate(temporaryFolder(Object.fromEntries(scripts.map((sql, index) => [`000${index}/migration.sql`, sql]))));
}

async function query(sql, file = databaseFile()) {
  const client = createClient(connectionSettings(file));
  return (await client.execute(sql).finally(() => client.close())).rows;
}

test("a new home is private, and needs no backup however often it is opened", async () => {
  expect(await migrate()).toEqual({ ok: true });
  expect(await migrate()).toEqual({ ok: true });
  expect(statSync(homeFolder()).mode & 0o777).toBe(0o700);
  expect(statSync(databaseFile()).mode & 0o777).toBe(0o600);
  expect(existsSync(inHome("backups"))).toBe(false);
});

test("the audit log can only grow", async () => {
  await migrate();
  await query(
    "INSERT INTO AuditRow (at, actor, actionId, payload, stage, outcome, hash) VALUES (0, '', 1, '', '', '', '')",
  );
  await expect(query("UPDATE AuditRow SET actor = 'someone else'")).rejects.toThrow("append-only");
  await expect(query("DELETE FROM AuditRow")).rejects.toThrow("append-only");
});

test("an upgrade is backed up first, and rebuilding a table keeps the rows that point at it", async () => {
  await migrateWith(first);
  const rebuild = `
    PRAGMA foreign_keys=OFF;
    CREATE TABLE new_shop (id INTEGER PRIMARY KEY, name TEXT DEFAULT 'unnamed');
    INSERT INTO new_shop (id) SELECT id FROM shop;
    DROP TABLE shop;
    ALTER TABLE new_shop RENAME TO shop;
    PRAGMA foreign_keys=ON;`;
  expect(await migrateWith(first, rebuild)).toEqual({ ok: true });

  expect(await query("SELECT * FROM shop")).toEqual([{ id: 1, name: "unnamed" }]);
  expect(await query("SELECT * FROM sale")).toEqual([{ shop: 1 }]);
  expect(readdirSync(inHome("backups"))).toEqual(["before-0001.db"]);
  expect(await query("SELECT * FROM shop", inHome("backups", "before-0001.db"))).toEqual([{ id: 1 }]);
});

test.each([
  ["fails half way", "DELETE FROM sale; NONSENSE;"],
  ["leaves rows pointing at nothing", "DELETE FROM shop;"],
])("a migration that %s changes nothing, and a mended one then applies", async (_, faulty) => {
  await migrateWith(first);
  expect(await migrateWith(first, faulty)).toMatchObject({ ok: false });
  expect(await query("SELECT * FROM shop, sale")).toEqual([{ id: 1, shop: 1 }]);
  expect(await migrateWith(first, "CREATE TABLE refund (id INTEGER);")).toEqual({ ok: true });
});

test.each([
  ["newer", [first]],
  ["different", [first, "CREATE TABLE other (id INTEGER);"]],
])("data from a %s version is refused, byte for byte unharmed", async (word, scripts) => {
  await migrateWith(first, "CREATE TABLE refund (id INTEGER);");
  await query("PRAGMA wal_checkpoint(TRUNCATE)");
  const fingerprint = () => [statSync(databaseFile()).mtimeMs, readFileSync(databaseFile(), "hex")];
  const before = fingerprint();
  expect((await migrateWith(...scripts)).problem.cause).toBe(`Your data was saved by a ${word} version of Wheelhouse.`);
  await query("PRAGMA wal_checkpoint(TRUNCATE)");
  expect(fingerprint()).toEqual(before);
});

test("a home that cannot be written is named", async () => {
  vi.stubEnv("WHEELHOUSE_HOME", path.join(temporaryFolder({ file: "" }), "file", "home"));
  expect((await migrate()).problem.cause).toBe(`Wheelhouse cannot save its data in ${homeFolder()}.`);
});

test("a file that is no database is left as it is", async () => {
  vi.stubEnv("WHEELHOUSE_HOME", temporaryFolder());
  writeFileSync(databaseFile(), "Not a database at all, though long enough to hold a header.");
  expect((await migrate()).problem.cause).toContain("could not open its data");
  expect(readFileSync(databaseFile(), "utf8")).toMatch(/^Not a database/);
});
