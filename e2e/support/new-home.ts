import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { databaseFile } from "../../lib/store/database/connection";
import { withDatabaseFile } from "../../lib/store/database/database-file";
import { migrate } from "../../lib/store/database/migrate";
import { must } from "./settle";

let migrated: Buffer | undefined;

/** Opens the current home. The migrations run once in a process, and each later home starts from what they made. */
export async function openNewHome(): Promise<void> {
  if (migrated) {
    mkdirSync(path.dirname(databaseFile()), { recursive: true, mode: 0o700 });
    writeFileSync(databaseFile(), migrated, { mode: 0o600 });
  }
  must(await migrate());
  if (migrated) return;
  await withDatabaseFile(databaseFile(), (client) => client.execute("PRAGMA wal_checkpoint(TRUNCATE)"));
  migrated = readFileSync(databaseFile());
}
