import { isDeepStrictEqual } from "node:util";
import { Prisma } from "../generated/client";
import { db } from "./database";
import type { StoredRow } from "./select-with-parts";

/** Prisma's own types cannot follow a table that is named at run time. */
type Table = {
  findMany: (query: { where: object }) => Promise<StoredRow[]>;
  deleteMany: (query: { where: object }) => Promise<unknown>;
  createMany: (query: { data: StoredRow[] }) => Promise<unknown>;
};

/** `key` is the column that tells the rows under `where` apart. */
type RowSet = { table: Prisma.ModelName; where: object; key: string };

/** Makes `wanted` all the rows of the set, and writes only those that differ. A field that is no column is left out. */
export async function replaceRows({ table, where, key }: RowSet, wanted: object[]): Promise<void> {
  const rows: Table = Reflect.get(db(), table.charAt(0).toLowerCase() + table.slice(1));
  const columns = Object.keys(Prisma[`${table}ScalarFieldEnum`]);
  const filled = (row: StoredRow): StoredRow =>
    Object.fromEntries(columns.filter((name) => (row[name] ?? null) !== null).map((name) => [name, row[name]]));

  const stale = new Map((await rows.findMany({ where })).map((row) => [row[key], filled(row)]));
  const fresh: StoredRow[] = [];
  // Through JSON, so that an undefined field inside a value does not count as a difference.
  for (const row of (JSON.parse(JSON.stringify(wanted)) as StoredRow[]).map(filled)) {
    if (isDeepStrictEqual(stale.get(row[key]), row)) stale.delete(row[key]);
    else fresh.push(row);
  }
  if (stale.size > 0) await rows.deleteMany({ where: { ...where, [key]: { in: [...stale.keys()] } } });
  if (fresh.length > 0) await rows.createMany({ data: fresh });
}
