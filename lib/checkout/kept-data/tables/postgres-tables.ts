import { z } from "zod";
import { mostKeptBytes } from "../../../domain/projects/kept-data";
import type { Database } from "../../services/steer-database";
import { literal } from "../../services/tables/sql-names";
import { TooMuchData } from "../kept-data";
import { editSql, type SqlDialect } from "./edit-sql";
import { attemptSql, catalogueSchema, catalogueSql, type PostgresTable, rowsSql } from "./postgres-catalogue";
import type { StoredTable, TableCell, TableStore } from "./table";

const rowsSchema = z.array(z.array(z.string().nullable()));

const dialect: SqlDialect = {
  value: (cell) => (cell === null ? "null" : literal(String(cell))),
  equals: "::text is not distinct from",
  insertOption: "overriding system value",
};

/** `mark` stays the same for as long as nothing is written. */
export function postgresTables(query: Database["query"]): TableStore & { mark: () => Promise<string> } {
  const ask = async (sql: string): Promise<Record<string, unknown>[]> => {
    const answer = await query(sql);
    if (!answer.ok) throw new Error(answer.problem.details ?? answer.problem.cause);
    return answer.value;
  };
  const catalogue = async (): Promise<PostgresTable[]> => catalogueSchema.parse(await ask(catalogueSql));

  const read: TableStore["read"] = async () => {
    const tables = await catalogue();
    // On disk they take more room than their rows do.
    if (tables.reduce((sum, { bytes }) => sum + bytes, 0) > 3 * mostKeptBytes) throw new TooMuchData();
    const found = tables.length > 0 ? await ask(rowsSql(tables)) : [];
    return Object.fromEntries(
      tables.map((table, at) => [table.name, stored(table, rowsSchema.parse(found[at]?.rows), tables)]),
    );
  };
  const attempt: TableStore["attempt"] = async (edits) => {
    const tables = (await catalogue()).filter(({ name }) => edits.some(({ table }) => table === name));
    const statements = edits.map((edit) =>
      editSql(tables.find(({ name }) => name === edit.table)?.sql ?? "", edit, dialect),
    );
    return (await ask(attemptSql(tables, statements))).map(({ taken }) => taken === true);
  };
  return { read, attempt, mark: async () => JSON.stringify(await ask("select pg_current_snapshot()::text")) };
}

function stored({ columns }: PostgresTable, rows: (string | null)[][], all: PostgresTable[]): StoredTable {
  const links = columns.flatMap(({ name, link }) =>
    all.filter(({ id }) => id === link).map((table) => [name, table.name]),
  );
  return {
    columns: columns.map(({ name }) => name),
    key: columns.filter(({ isKey }) => isKey).map(({ name }) => name),
    links: Object.fromEntries(links),
    blanks: Object.fromEntries(columns.flatMap(({ name, blank }) => (blank === null ? [] : [[name, blank]]))),
    rows: rows.map((texts) =>
      Object.fromEntries(columns.map(({ name, isWhole }, at) => [name, cellOf(texts[at] ?? null, isWhole)])),
    ),
  };
}

function cellOf(text: string | null, isWhole: boolean): TableCell {
  return text !== null && isWhole && Number.isSafeInteger(Number(text)) ? Number(text) : text;
}
