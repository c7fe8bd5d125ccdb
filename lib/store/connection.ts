import { pathToFileURL } from "node:url";
import type { Client, Config, Transaction } from "@libsql/client";
import { PrismaLibSql } from "@prisma/adapter-libsql";
import { inHome } from "./paths";

export function databaseFile(): string {
  return inHome("wheelhouse.db");
}

/** `timeout` is how long a writer waits for another process's transaction. libSQL turns foreign keys on itself. */
export function connectionSettings(file: string): Config {
  return { url: pathToFileURL(file).href, timeout: 30_000 };
}

/**
 * As shipped, the adapter begins deferred transactions, which fail at once when another process writes between their
 * read and their write, and it leaks a connection for each. Its own lock keeps other queries off the connection
 * while a transaction is open, so one connection is enough.
 */
export class ImmediateAdapter extends PrismaLibSql {
  override createClient(config: Config): Client {
    const client = super.createClient(config);
    client.transaction = () => beginImmediate(client);
    return client;
  }
}

async function beginImmediate(client: Client): Promise<Transaction> {
  await client.execute("BEGIN IMMEDIATE");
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
