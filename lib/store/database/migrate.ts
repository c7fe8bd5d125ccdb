import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Client, Transaction } from "@libsql/client";
import { fail, ok, type Result } from "../../domain/problem";
import { prepareHome } from "../home/prepare-home";
import { inHome, inPackage } from "../paths";
import { quoteStoredValues } from "./broken-json";
import { databaseFile, isLocked } from "./connection";
import { withDatabaseFile } from "./database-file";

type Migration = { name: string; sql: string; checksum: string };

const ownMigrations = (): string => inPackage("prisma", "migrations");

/** Brings the home's database up to date, all or nothing. Any number of processes may call it at once. */
export async function migrate(folder: string = ownMigrations()): Promise<Result> {
  const home = await prepareHome();
  if (!home.ok) return home;
  const migrations = await readMigrations(folder);
  try {
    // The home may be a folder that others can read. SQLite gives its side files this same mode.
    if (!existsSync(databaseFile()))
      await writeFile(databaseFile(), "", { flag: "wx", mode: 0o600 }).catch(() => {
        // Another process has just made it, or opening it gives the cause.
      });
    return await withDatabaseFile(databaseFile(), (client) => upgrade(client, migrations));
  } catch (error) {
    return fail(
      `Wheelhouse could not open its data in ${databaseFile()}.`,
      "Nothing was changed. Check that the disk has room and that the file is yours, then try again.",
      { details: String(error) },
    );
  }
}

async function upgrade(client: Client, migrations: Migration[]): Promise<Result> {
  const glance = await findPending(client, migrations);
  if (!glance.ok) return glance;
  // Also with nothing pending: a copy that was put back has lost the mode.
  await useWriteAheadLog(client);
  if (glance.value.length === 0) return ok();

  // Prisma alters a table by dropping it, which would cascade. Inside a transaction this setting has no effect.
  await client.execute("PRAGMA foreign_keys = OFF");
  const transaction = await client.transaction("write");
  try {
    // Another process may have done the work while we waited for the lock.
    const pending = await findPending(transaction, migrations);
    if (!pending.ok) return pending;
    const [first] = pending.value;
    if (first && first !== migrations[0]) await backUp(first.name);
    await apply(transaction, pending.value);
    await transaction.commit();
    return ok();
  } finally {
    transaction.close();
  }
}

async function findPending(database: Client | Transaction, migrations: Migration[]): Promise<Result<Migration[]>> {
  const ledger = await database.execute("SELECT 1 FROM sqlite_master WHERE name = '_migrations'");
  if (ledger.rows.length === 0) return ok(migrations);
  const { rows } = await database.execute("SELECT checksum FROM _migrations ORDER BY name");
  if (rows.every((row, index) => row.checksum === migrations[index]?.checksum)) {
    return ok(migrations.slice(rows.length));
  }
  return fail(
    `Your data was saved by a ${rows.length > migrations.length ? "newer" : "different"} version of Wheelhouse.`,
    "Nothing was changed. Update Wheelhouse, or set WHEELHOUSE_HOME to another folder.",
    { details: `${databaseFile()} holds a migration that this version does not have.` },
  );
}

async function apply(transaction: Transaction, pending: Migration[]): Promise<void> {
  await transaction.execute("CREATE TABLE IF NOT EXISTS _migrations (name TEXT PRIMARY KEY, checksum TEXT NOT NULL)");
  await quoteStoredValues((statement) => transaction.execute(statement));
  for (const { name, sql, checksum } of pending) {
    await transaction.executeMultiple(sql);
    await transaction.execute({ sql: "INSERT INTO _migrations VALUES (?, ?)", args: [name, checksum] });
  }
  const { rows } = await transaction.execute("PRAGMA foreign_key_check");
  if (rows[0]) throw new Error(`A migration left rows in ${rows[0].table} that point at nothing.`);
}

/** Reads through a second connection while ours holds the write lock, so the copy misses nothing. */
async function backUp(beforeMigration: string): Promise<void> {
  await mkdir(inHome("backups"), { recursive: true, mode: 0o700 });
  await copyDatabase(inHome("backups", `before-${beforeMigration}.db`));
}

/** The database as it stood at one moment, whoever is writing. */
export async function copyDatabase(file: string, from = databaseFile()): Promise<void> {
  await writeFile(file, "", { mode: 0o600 });
  await withDatabaseFile(from, (client) => client.execute({ sql: "VACUUM INTO ?", args: [file] }));
}

/** Whether this version could take `file` for its database. It changes nothing. */
export async function judgeDatabase(file: string): Promise<"usable" | "newer" | "damaged"> {
  const migrations = await readMigrations(ownMigrations());
  return withDatabaseFile(file, async (client) => {
    const { rows } = await client.execute("PRAGMA integrity_check");
    if (rows[0]?.[0] !== "ok") return "damaged";
    const pending = await findPending(client, migrations);
    if (!pending.ok) return "newer";
    return pending.value.length < migrations.length ? "usable" : "damaged";
  }).catch(() => "damaged");
}

/** The mode is kept in the file. SQLite does not wait for the lock that the switch needs, so we do. */
async function useWriteAheadLog(client: Client): Promise<void> {
  for (let triesLeft = 200; ; triesLeft--) {
    try {
      return await client.executeMultiple("PRAGMA journal_mode = WAL");
    } catch (error) {
      if (triesLeft === 0 || !isLocked(error)) throw error;
      await sleep(50);
    }
  }
}

async function readMigrations(folder: string): Promise<Migration[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(
    names.sort().map(async (name) => {
      // Git may check the file out with other line endings; it is still the same migration.
      const sql = (await readFile(path.join(folder, name, "migration.sql"), "utf8")).replaceAll("\r\n", "\n");
      return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
    }),
  );
}
