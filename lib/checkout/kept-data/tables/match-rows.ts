import { withoutChance } from "../made-up-ids";
import { byMark, cellsOf, type DataRow, identityOf, type StoredTable, type TableChanges } from "./table";

/** For each row of the old sample data, the row of the new that is the same thing, if one is. */
export function matchRows({ seed, added }: TableChanges, { columns, key, rows }: StoredTable): Map<DataRow, DataRow> {
  // In a table that the app made late, its sample rows cannot be told from the owner's.
  const old = seed ?? added;
  const shared = columns.filter((column) => column in (old[0] ?? {}) && !key.includes(column));
  const label = shared.find((column) => /email|name|title|slug|label/i.test(column));
  const sameKey = (row: DataRow): string => identityOf(row, key);
  const sameLook = (row: DataRow): string => withoutChance(cellsOf(row, shared));
  // A number only says where a row came in the list.
  const isCounted = key.length === 1 && typeof rows[0]?.[key[0] ?? ""] === "number";
  const ways = seed
    ? [
        isCounted ? (row: DataRow) => sameKey(row) + sameLook(row) : sameKey,
        sameLook,
        label ? (row: DataRow) => withoutChance(row[label]) : null,
        sameKey,
      ]
    : [sameLook];

  const matches = new Map<DataRow, DataRow>();
  for (const markOf of ways.filter((way) => way !== null)) {
    const taken = new Set(matches.values());
    const take = byMark(
      rows.filter((row) => !taken.has(row)),
      markOf,
    );
    for (const row of old.filter((each) => !matches.has(each))) {
      const match = take(markOf(row));
      if (match) matches.set(row, match);
    }
  }
  return matches;
}
