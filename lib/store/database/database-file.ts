import { type Client, createClient } from "@libsql/client";
import type { BackupCell } from "../../domain/backup";
import { connectionSettings } from "./connection";

/** A stored text. `id` is null in a table that has none. */
export type StoredText = { table: string; id: string | null; column: string; text: string };

/** These functions take a database as plain tables, so they serve for a copy, and for one of an earlier version. */
export async function withDatabaseFile<Value>(file: string, use: (client: Client) => Promise<Value>): Promise<Value> {
  const client = createClient(connectionSettings(file));
  try {
    return await use(client);
  } finally {
    client.close();
  }
}

const rowsAtOnce = 200;

/** Offers every text to `change`, and stores what it gives back. No trace of the old text is left in the file. */
export function rewriteTexts(file: string, change: (stored: StoredText) => string, only?: string[]): Promise<void> {
  return withDatabaseFile(file, async (client) => {
    await client.executeMultiple("PRAGMA secure_delete = ON; PRAGMA synchronous = OFF");
    const tables = await client.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name GLOB '[A-Z]*'");
    for (const table of tables.rows.map(({ name }) => String(name)).filter((name) => only?.includes(name) ?? true)) {
      const declared = await client.execute(`SELECT name FROM pragma_table_info('${table}') WHERE type != 'BLOB'`);
      const columns = declared.rows.map(({ name }) => String(name));
      const sql = `SELECT rowid AS place, "${columns.join('", "')}" FROM "${table}" WHERE rowid > ? ORDER BY rowid LIMIT ${rowsAtOnce}`;
      for (let after = -1, more = true; more; ) {
        const { rows } = await client.execute({ sql, args: [after] });
        for (const row of rows) {
          after = Number(row.place);
          for (const column of columns) {
            const text = row[column];
            if (typeof text !== "string") continue;
            const changed = change({ table, id: row.id === undefined ? null : String(row.id), column, text });
            if (changed !== text)
              await client.execute(`UPDATE "${table}" SET "${column}" = ? WHERE rowid = ?`, [changed, after]);
          }
        }
        more = rows.length === rowsAtOnce;
      }
    }
  });
}

/** Undefined when the row or the value is not there, or the database cannot be read. */
export async function readCell(file: string, { table, id, column, at }: BackupCell): Promise<string | undefined> {
  const read = withDatabaseFile(file, async (client) => {
    const { rows } = await client.execute(`SELECT ${named(column)} FROM ${named(table)} WHERE id = ?`, [id]);
    const text = String(rows[0]?.[0] ?? "");
    const value = at.length === 0 ? text : at.reduce((inner, key) => inner?.[key], JSON.parse(text));
    return typeof value === "string" && value !== "" ? value : undefined;
  });
  return read.catch(() => undefined);
}

export function writeCell(file: string, { table, id, column, at }: BackupCell, value: string): Promise<unknown> {
  const where = at.map((key) => (/^\d+$/.test(key) ? `[${key}]` : `."${key}"`)).join("");
  const [wanted, args] = at.length === 0 ? ["?", [value]] : [`json_set(${named(column)}, ?, ?)`, [`$${where}`, value]];
  const sql = `UPDATE ${named(table)} SET ${named(column)} = ${wanted} WHERE id = ?`;
  return withDatabaseFile(file, (client) => client.execute(sql, [...args, id]));
}

export type Glance = { projects: { id: string; name: string; folder: string }[]; goals: number };

/** Null when it cannot be read. */
export function glanceAt(file: string): Promise<Glance | null> {
  return withDatabaseFile(file, async (client) => {
    const { rows } = await client.execute("SELECT id, name, folder FROM Project ORDER BY name");
    const projects = rows.map(({ id, name, folder }) => ({ id: `${id}`, name: `${name}`, folder: `${folder}` }));
    return { projects, goals: Number((await client.execute("SELECT count(*) FROM Goal")).rows[0]?.[0]) };
  }).catch(() => null);
}

/** The name comes from a backup's manifest. */
function named(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}
