import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { databaseFile } from "../../lib/store/database/connection";
import { copyDatabase, migrate } from "../../lib/store/database/migrate";
import { homeFolder, inHome } from "../../lib/store/paths";
import { must } from "./settle";

let emptyDatabase: Buffer | undefined;

/** Opens the current home. The migrations run once in a process, and each later home starts from what they made. */
export async function openNewHome(): Promise<void> {
  if (emptyDatabase) {
    mkdirSync(homeFolder(), { recursive: true, mode: 0o700 });
    writeFileSync(databaseFile(), emptyDatabase, { mode: 0o600 });
  }
  must(await migrate());
  emptyDatabase ??= await readCopy();
}

/** Never the file itself: closing it would drop every lock that SQLite holds on it in this process. */
async function readCopy(): Promise<Buffer> {
  const copy = inHome("empty.db");
  await copyDatabase(copy);
  const bytes = readFileSync(copy);
  rmSync(copy);
  return bytes;
}
