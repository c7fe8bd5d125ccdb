import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { withDatabaseFile } from "../../../store/database/database-file";
import { identifier } from "../../services/tables/sql-names";
import { withThrowAwayFolder } from "../../with-throw-away-folder";
import { editSql } from "./edit-sql";
import type { StoredTable, TableCell, TableStore } from "./table";

/** A file's bytes under "", and those of the files that SQLite keeps beside it under their endings. */
export type FileParts = Record<string, Buffer>;

type Client = Parameters<Parameters<typeof withDatabaseFile>[1]>[0];

/** Before the hexadecimal digits of a blob. */
const blobMark = "\u0001";

const settingsSql = "pragma trusted_schema = off; pragma synchronous = off; pragma foreign_keys = on";
const tablesSql = "select name from pragma_table_list where type = 'table' and name not glob 'sqlite_*' order by 1";
const linksSql = 'select "from", "table" from pragma_foreign_key_list(?)';
/** A number too large for JavaScript comes as text. */
const cellSql = (cell: string, at: number): string => `case when typeof(${cell}) = 'blob' then char(1) || hex(${cell})
        when typeof(${cell}) = 'integer' and ${cell} not between -9e15 and 9e15 then cast(${cell} as text) else ${cell} end as c${at}`;

export function isSqlite(parts: FileParts | undefined): boolean {
  return parts?.[""]?.toString("latin1", 0, 15) === "SQLite format 3";
}

/** Works on a private copy, never on a file that the app can reach. `bytes` is that copy afterwards, as one file. */
export function withSqlite<Value>(
  parts: FileParts,
  use: (store: TableStore) => Promise<Value>,
): Promise<{ value: Value; bytes: Buffer }> {
  return withThrowAwayFolder(async (folder) => {
    const file = path.join(folder, "data");
    for (const [ending, bytes] of Object.entries(parts)) await writeFile(file + ending, bytes);
    const value = await withDatabaseFile(file, async (client) => {
      await client.executeMultiple(settingsSql);
      const used = await use({ read: () => readTables(client), attempt: (edits) => attempt(client, edits) });
      await client.execute("pragma wal_checkpoint(truncate)");
      return used;
    });
    return { value, bytes: await readFile(file) };
  });
}

async function readTables(client: Client): Promise<Record<string, StoredTable>> {
  const ask = async (sql: string, ...args: string[]) => (await client.execute(sql, args)).rows;
  const listed = await ask(tablesSql);
  const names = listed.map(({ name }) => String(name));
  const tables: [string, StoredTable][] = [];
  for (const name of names) {
    const declared = await ask("select * from pragma_table_info(?)", name);
    const columns = declared.map((column) => String(column.name));
    const cells = columns.map(identifier).map(cellSql);
    const rows = await ask(`select ${cells.join()} from ${identifier(name)}`);
    const links = await ask(linksSql, name);
    const needed = declared.filter((column) => column.notnull && column.dflt_value === null && !column.pk);
    const spelled = (table: string): string =>
      names.find((each) => each.toLowerCase() === table.toLowerCase()) ?? table;
    tables.push([
      name,
      {
        columns,
        key: declared.filter(({ pk }) => pk).map((column) => String(column.name)),
        links: Object.fromEntries(links.map(({ from, table }) => [from, spelled(String(table))])),
        blanks: Object.fromEntries(
          needed.map((column) => [column.name, /char|text|clob/i.test(String(column.type)) ? "" : 0]),
        ),
        rows: rows.map((row) => Object.fromEntries(columns.map((column, at) => [column, row[at] as TableCell]))),
      },
    ]);
  }
  return Object.fromEntries(tables);
}

async function attempt(client: Client, edits: Parameters<TableStore["attempt"]>[0]): Promise<boolean[]> {
  // The app's triggers ran when the owner made these changes, and are code that must not run out here.
  const { rows: triggers } = await client.execute("select name, sql from sqlite_master where type = 'trigger'");
  for (const { name } of triggers) await client.execute(`drop trigger ${identifier(String(name))}`);
  const taken: boolean[] = [];
  for (const edit of edits) {
    const args: (TableCell | bigint | Buffer)[] = [];
    const value = (cell: TableCell): string => `?${args.push(bound(cell))}`;
    const sql = editSql(identifier(edit.table), edit, { value, equals: " is", insertOption: "" });
    taken.push(
      await client.execute(sql, args).then(
        () => true,
        () => false,
      ),
    );
  }
  for (const { sql } of triggers) await client.execute(String(sql));
  return taken;
}

function bound(cell: TableCell): TableCell | bigint | Buffer {
  if (typeof cell === "string" && cell.startsWith(blobMark)) return Buffer.from(cell.slice(1), "hex");
  return typeof cell === "number" && Number.isSafeInteger(cell) ? BigInt(cell) : cell;
}
