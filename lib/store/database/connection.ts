import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { type Client, type Config, LibsqlError, type Transaction } from "@libsql/client";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { inHome } from "../paths";
import { toleratingBrokenJson } from "./broken-json";
import { noteLockedOut } from "./locked-out";

export function databaseFile(): string {
  return inHome("wheelhouse.db");
}

let patienceMs = 30_000;

/** `timeout` is how long SQLite waits for a lock, with our whole process held up. libSQL turns foreign keys on itself. */
export function connectionSettings(file: string, timeout = 30_000): Config {
  return { url: pathToFileURL(file).href, timeout };
}

/** For a process that runs goals: it holds results that were paid for, and nobody is waiting for a page. */
export function outwaitLocks(): void {
  patienceMs = Number.POSITIVE_INFINITY;
}

export function isLocked(error: unknown): boolean {
  return error instanceof LibsqlError && error.code.startsWith("SQLITE_BUSY");
}

/**
 * As shipped, the adapter begins deferred transactions, which fail at once when another process writes between their
 * read and their write, and it leaks a connection for each. Its own lock keeps other queries off the connection
 * while a transaction is open, so one connection is enough.
 */
export class ImmediateAdapter extends PrismaLibSql {
  override createClient(config: Config): Client {
    const client = super.createClient(config);
    client.execute = toleratingBrokenJson(client);
    client.transaction = () => beginImmediate(client);
    return client;
  }
}

async function beginImmediate(client: Client): Promise<Transaction> {
  await takeWriteLock(client);
  const rollback = async (): Promise<void> => {
    await client.execute("ROLLBACK");
  };
  const commit = async (): Promise<void> => {
    try {
      await client.execute("COMMIT");
    } catch (error) {
      // Left open, the transaction would lock every other process out. SQLite may have ended it already.
      await rollback().catch(() => undefined);
      throw error;
    }
  };
  // The adapter calls these three and no others.
  return { execute: client.execute.bind(client), commit, rollback } as Transaction;
}

/** Waits in short turns, so that timers and signals are still served. */
async function takeWriteLock(client: Client): Promise<void> {
  const since = performance.now();
  for (;;) {
    let lock = await lockMetBy(client.execute("BEGIN IMMEDIATE"));
    if (!lock) return;
    // A statement that met a lock stays open, and would fail every later commit on its connection.
    await client.reconnect();
    // `executeMultiple` leaves nothing open, and no transaction either, so it serves only to ask.
    for (; lock; lock = await lockMetBy(client.executeMultiple("BEGIN IMMEDIATE; ROLLBACK"))) {
      const waitedMs = performance.now() - since;
      if (waitedMs > patienceMs) throw lock;
      noteLockedOut(waitedMs);
      await sleep(20);
    }
  }
}

async function lockMetBy(statement: Promise<unknown>): Promise<unknown> {
  try {
    await statement;
    return null;
  } catch (error) {
    if (isLocked(error)) return error;
    throw error;
  }
}
