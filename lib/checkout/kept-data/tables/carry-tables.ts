import type { Renamer } from "../made-up-ids";
import { tableNotes } from "../notes";
import { amountOf, type LeftOverTables } from "./find-changes";
import { followKeys } from "./follow-keys";
import { cellsOf, type DataRow, type KeptTables, type RowEdit, type StoredTable, type TableStore } from "./table";

export type CarriedTables = { notes: string[]; left: LeftOverTables };

/** Does to this version's tables what the owner did to an earlier one's. Its own sample rows stay. */
export async function carryTables(store: TableStore, kept: KeptTables, renamer: Renamer): Promise<CarriedTables> {
  const now = await store.read();
  const { matchOf, follow } = followKeys(kept, now, renamer);
  const left: LeftOverTables = { tables: {}, rows: {} };
  const planned: { edit: RowEdit; whole?: DataRow }[] = [];
  const lost: string[] = [];
  const notes: string[] = [];

  for (const [name, changes] of Object.entries(kept).filter(([, each]) => amountOf(each) > 0)) {
    const table = now[name];
    const added = changes.added.filter((row) => !matchOf(row)).map((row) => follow(name, row));
    const changed = changes.changed.map(({ at, set }) => ({ at, set: follow(name, set) }));
    if (!table) {
      left.tables[name] = { ...changes, added, changed };
      notes.push(...tableNotes.noTable(name, amountOf(changes)));
      continue;
    }
    const fitting = (row: DataRow): DataRow =>
      cellsOf(
        row,
        table.columns.filter((column) => column in row),
      );
    const whereAt = (at: number): DataRow | undefined => placeOf(matchOf(changes.seed?.[at] ?? {}), table);
    for (const where of changes.removed.map(whereAt)) if (where) planned.push({ edit: { table: name, where } });
    for (const { at, set } of changed) {
      const where = whereAt(at);
      if (!where) lost.push(name);
      else if (Object.keys(fitting(set)).length > 0) planned.push({ edit: { table: name, where, set: fitting(set) } });
    }
    for (const whole of added)
      planned.push({ edit: { table: name, set: { ...table.blanks, ...fitting(whole) } }, whole });

    const filled = [...added, ...changed.map(({ set }) => set)].flatMap((row) =>
      Object.keys(row).filter((column) => row[column] !== null),
    );
    notes.push(
      ...tableNotes.noColumns(
        name,
        [...new Set(filled)].filter((column) => !table.columns.includes(column)),
      ),
    );
    notes.push(
      ...tableNotes.leftBlank(
        name,
        Object.keys(table.blanks).filter((column) => added.some((row) => !(column in row))),
      ),
    );
  }

  // A row is refused until the one that it points at is there, so go round while that helps.
  let waiting = planned;
  for (let before = 0; waiting.length > 0 && waiting.length !== before; ) {
    before = waiting.length;
    const taken = await store.attempt(waiting.map(({ edit }) => edit));
    waiting = waiting.filter((_, index) => !taken[index]);
  }
  const refused = new Set(waiting);
  for (const each of planned) {
    const { edit, whole } = each;
    if (refused.has(each)) lost.push(edit.table);
    left.rows[edit.table] ??= [];
    if (whole) left.rows[edit.table]?.push({ row: whole, isIn: !refused.has(each) });
  }
  for (const name of new Set(lost))
    notes.push(...tableNotes.refused(name, lost.filter((each) => each === name).length));
  return { notes, left };
}

function placeOf(row: DataRow | undefined, { key, columns }: StoredTable): DataRow | undefined {
  return row && cellsOf(row, key.length > 0 ? key : columns);
}
