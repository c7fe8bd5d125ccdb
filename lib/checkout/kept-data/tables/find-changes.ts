import { byMark, identityOf, type KeptTables, type StoredTable, type StoredTables, type TableChanges } from "./table";

/** What an earlier copy held and this version has no place for. `rows` are added ones, whole, whether or not part of one fits. */
export type LeftOverTables = {
  tables: KeptTables;
  rows: Record<string, { row: TableChanges["added"][number]; isIn: boolean }[]>;
};

export const nothingLeftOver: LeftOverTables = { tables: {}, rows: {} };

/** Null when nothing differs. What was left over is handed on, since a later version may have a place for it again. */
export function findChanges(start: StoredTables, now: StoredTables, left = nothingLeftOver): KeptTables | null {
  const tables = Object.entries(now).map(([name, table]): [string, TableChanges] => {
    const changes = changesTo(start[name], table);
    const earlier = left.rows[name] ?? [];
    const wholeOf = byMark(
      earlier.flatMap(({ row, isIn }) => (isIn ? [row] : [])),
      (row) => identityOf(row, table.key),
    );
    const added = changes.added.map((row) => ({ ...wholeOf(identityOf(row, table.key)), ...row }));
    return [name, { ...changes, added: [...added, ...earlier.flatMap(({ row, isIn }) => (isIn ? [] : [row]))] }];
  });
  const all = { ...Object.fromEntries(tables), ...left.tables };
  return Object.values(all).some((changes) => amountOf(changes) > 0) ? all : null;
}

export function amountOf({ added, changed, removed }: TableChanges): number {
  return added.length + changed.length + removed.length;
}

function changesTo(start: StoredTable | undefined, { key, links, rows }: StoredTable): TableChanges {
  const seed = start?.rows ?? [];
  const take = byMark([...seed.entries()], ([, row]) => identityOf(row, key));
  const changes: TableChanges = { key, links, seed: start ? seed : null, added: [], changed: [], removed: [] };
  const found = new Set<number>();
  for (const row of rows) {
    const [at, was] = take(identityOf(row, key)) ?? [];
    if (at === undefined) changes.added.push(row);
    else {
      found.add(at);
      const set = Object.entries(row).filter(([column, cell]) => cell !== (was?.[column] ?? null));
      if (set.length > 0) changes.changed.push({ at, set: Object.fromEntries(set) });
    }
  }
  return { ...changes, removed: [...seed.keys()].filter((at) => !found.has(at)) };
}
