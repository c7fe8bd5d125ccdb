import { Prisma } from "../generated/client";
import { db } from "./database";

export type StoredRow = Record<string, unknown>;

/** Rows that belong to a row. `where` and `order` are SQL that names its tables in full. */
export type RowParts = Record<string, { table: Prisma.ModelName; where: string; order: string; omit?: string[] }>;

type Selection = { table: Prisma.ModelName; omit?: string[]; parts: RowParts };
type Column = { name: string; type: string };

/** Every home has the same tables once it is open. */
const columnsByTable = new Map<string, Column[]>();

/**
 * Rows with their parts, in one statement. Prisma's `include` makes a query for each kind of part, which is slower, and
 * lets another process write between them. `rest` is what follows `FROM table`.
 */
export async function selectWithParts({ table, omit, parts }: Selection, rest: Prisma.Sql): Promise<StoredRow[]> {
  const own = await columnsOf(table, omit);
  const lists = await Promise.all(
    Object.entries(parts).map(async ([name, part]) => ({
      ...part,
      name,
      columns: await columnsOf(part.table, part.omit),
    })),
  );
  const selected = lists.map(
    ({ name, table, where, order, columns }) =>
      `(SELECT group_concat(${asJson(columns)} ORDER BY ${order}) FROM "${table}" WHERE ${where}) AS "${name}"`,
  );
  const select = Prisma.raw(`SELECT ${[`${asJson(own)} AS own`, ...selected].join(", ")} FROM "${table}"`);
  const rows = await db().$queryRaw<Record<string, string | null>[]>`${select} ${rest}`;
  return rows.map((row) => {
    const [read = {}] = readList(own, row.own);
    for (const { name, columns } of lists) read[name] = readList(columns, row[name]);
    return read;
  });
}

async function columnsOf(table: string, omit: string[] = []): Promise<Column[]> {
  const columns =
    columnsByTable.get(table) ?? (await db().$queryRaw<Column[]>`SELECT name, type FROM pragma_table_info(${table})`);
  columnsByTable.set(table, columns);
  return columns.filter(({ name }) => !omit.includes(name));
}

/** SQLite rounds a fraction that it puts into JSON, and `quote` keeps every digit. */
function asJson(columns: Column[]): string {
  return `json_array(${columns.map(({ name, type }) => (type === "REAL" ? `quote("${name}")` : `"${name}"`)).join()})`;
}

function readList(columns: Column[], text: string | null | undefined): StoredRow[] {
  return JSON.parse(`[${text ?? ""}]`).map((values: unknown[]) => {
    const row: StoredRow = {};
    let index = 0;
    for (const { name, type } of columns) row[name] = readValue(type, values[index++]);
    return row;
  });
}

/** A value that does not fit its column is passed on as it is, for the reader's schema to refuse. */
function readValue(type: string, value: unknown): unknown {
  if (value === null || type === "TEXT") return value;
  if (type === "BOOLEAN" && (value === 0 || value === 1)) return value === 1;
  if (type === "REAL") return value === "NULL" ? null : Number(value);
  if (type === "DATETIME") return new Date(value as string);
  if (type !== "JSONB" || typeof value !== "string") return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}
