import type { Renamer } from "../made-up-ids";
import { matchRows } from "./match-rows";
import type { DataRow, KeptTables, StoredTables, TableCell } from "./table";

export type FollowedKeys = {
  /** The row of the new sample data that stands for this old one. */
  matchOf: (row: DataRow) => DataRow | undefined;
  /** The row with its own key, and each that it points at, as the new version has them. */
  follow: (table: string, row: DataRow) => DataRow;
};

/** Sample rows may have other keys now, and may have taken the number of a row of the owner's, which then gets the next free one. */
export function followKeys(kept: KeptTables, now: StoredTables, renamer: Renamer): FollowedKeys {
  const matches = new Map<DataRow, DataRow>();
  const numbers = new Map<string, Map<TableCell, TableCell>>();
  const linksOf = (name: string): Record<string, string> => ({ ...kept[name]?.links, ...now[name]?.links });

  for (const [name, changes] of Object.entries(kept)) {
    const table = now[name];
    if (!table) continue;
    const [id = "", ...more] = table.key;
    const hasOwnKey = id !== "" && more.length === 0 && !linksOf(name)[id];
    const moved = new Map<TableCell, TableCell>();
    for (const [old, match] of matchRows(changes, table)) {
      matches.set(old, match);
      const [was = null, is = null] = hasOwnKey ? [old[id], match[id]] : [];
      if (was === is) continue;
      if (typeof was === "string" && was.length > 12) renamer.learn(was, String(is));
      else moved.set(was, is);
    }
    if (!hasOwnKey) continue;
    const taken = new Set(table.rows.map((row) => row[id]));
    let last = [...table.rows, ...changes.added].reduce((most, row) => Math.max(most, Number(row[id]) || 0), 0);
    for (const row of changes.added) {
      const number = row[id];
      if (typeof number === "number" && taken.has(number) && !matches.has(row)) moved.set(number, ++last);
    }
    numbers.set(name, moved);
  }

  /** Many apps never declare that `note_id` points at `notes`. */
  const namedBy = (column: string): string | undefined => {
    const thing = /^(.+?)(?:_id|Id)$/.exec(column)?.[1]?.toLowerCase().replace(/y$/, "");
    return (
      thing &&
      [...numbers.keys()].find((name) => ["", "s", "es", "y", "ies"].some((end) => name.toLowerCase() === thing + end))
    );
  };
  const follow: FollowedKeys["follow"] = (name, row) => {
    const [links, key] = [linksOf(name), now[name]?.key ?? []];
    const cells = Object.entries(row).map(([column, cell]) => {
      const target = links[column] ?? (key.length === 1 && key[0] === column ? name : namedBy(column));
      return [column, numbers.get(target ?? "")?.get(cell) ?? (typeof cell === "string" ? renamer.inText(cell) : cell)];
    });
    return Object.fromEntries(cells);
  };
  return { matchOf: (row) => matches.get(row), follow };
}
