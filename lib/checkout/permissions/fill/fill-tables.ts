import { identifier } from "../../services/tables/sql-names";
import type { Marks } from "../marks";
import type { Unasked } from "../types";
import { keyOf, type LiveColumn, type LiveTable, literal, type Query } from "./catalogue";
import { type ColumnValue, choicesFor, holderOf } from "./choices";
import { type ColumnReference, linksOf, parentsFirst, usersTable } from "./links";
import { type TableRow, writeRow } from "./write-row";

/** A record of the first user's. */
export type Filled = { name: string; key: string; row: TableRow };

/** `supabaseId` is null where the app keeps its users in a table of its own. */
export type FirstUser = { email: string; supabaseId: string | null };

const supabaseUsers = "auth.users";

/** Gives each table a row that belongs to the first user. One that signing up made for them is filled in instead. */
export async function fillTables(
  query: Query,
  all: LiveTable[],
  first: FirstUser,
  marks: Marks,
): Promise<{ filled: Filled[]; unfilled: Unasked[] }> {
  const tables = all.filter(({ kind }) => kind === "table");
  const own = first.supabaseId ? undefined : usersTable(tables);
  const users = own
    ? { target: own.id, targetColumn: keyOf(own) }
    : first.supabaseId
      ? { target: supabaseUsers, targetColumn: "id" }
      : null;
  const links = (table: LiveTable): ColumnReference[] => linksOf(table, tables, users);
  const rows = new Map<string, TableRow>(
    first.supabaseId ? [[supabaseUsers, { id: first.supabaseId, email: first.email }]] : [],
  );
  const owned = new Set(users ? [users.target] : []);
  const [filled, unfilled]: [Filled[], Unasked[]] = [[], []];

  for (const table of parentsFirst(tables, links)) {
    const choices = new Map<string, ColumnValue[]>();
    const theirs: string[] = [];
    for (const column of table.columns) {
      const link = links(table).find((each) => each.column === column.name);
      const value = link && rows.get(link.target)?.[link.targetColumn];
      const free = choicesFor(table, column, marks);
      const isLinked = link && value != null && fits(column, String(value));
      choices.set(
        column.name,
        isLinked ? [String(value), ...(column.isRequired ? [] : [null])] : link && !column.isRequired ? [null] : free,
      );
      if (isLinked && owned.has(link.target)) theirs.push(`${identifier(column.name)} = ${literal(String(value))}`);
      if (table === own && /^(e_?mail|username)$/i.test(column.name))
        theirs.push(`${identifier(column.name)} = ${literal(first.email)}`);
    }
    if (theirs.length > 0) owned.add(table.id);

    const change = (where: string): ReturnType<typeof writeRow> =>
      writeRow(query, table, withoutKeys(table, choices), where);
    const there =
      theirs.length > 0 ? await query(`select from ${table.id} where ${theirs.join(" or ")} limit 1`) : null;
    let written =
      there?.ok && there.value.length > 0 ? await change(theirs.join(" or ")) : await writeRow(query, table, choices);
    // A table that holds one row, such as settings, has no room for another.
    if (!written.ok && /duplicate key/.test(written.problem.details ?? "")) written = await change("true");
    if (!written.ok) {
      unfilled.push({ reason: "unfilled", name: table.name, why: written.problem.details ?? written.problem.cause });
      continue;
    }
    rows.set(table.id, written.value);
    filled.push({ name: table.name, key: keyOf(table), row: written.value });
    for (const [column, value] of Object.entries(written.value)) {
      if (links(table).some((link) => link.column === column)) continue;
      for (const part of markedParts(value))
        marks.place(part, { holder: holderOf(table), column, isOwned: owned.has(table.id) });
    }
  }
  for (const { id } of all.filter(({ kind }) => kind === "stored-view")) await query(`refresh materialized view ${id}`);
  return { filled, unfilled };
}

function fits({ type, category }: LiveColumn, value: string): boolean {
  return type === "uuid" ? /^[\da-f-]{36}$/.test(value) : category !== "N" || /^\d+$/.test(value);
}

function withoutKeys({ constraints }: LiveTable, choices: Map<string, ColumnValue[]>): Map<string, ColumnValue[]> {
  const keys = constraints.filter(({ kind }) => kind === "p").flatMap(({ columns }) => columns);
  return new Map([...choices].filter(([name]) => !keys.includes(name)));
}

/** Undoes what a column's type or check made of a mark. */
function markedParts(value: unknown): string[] {
  if (typeof value === "object" && value !== null) return Object.values(value).flatMap(markedParts);
  return [
    String(value)
      .toLowerCase()
      .trim()
      .replace(/^\+1|(?<=xj)a+$|t00:00:00.*$/g, ""),
  ];
}
