import { z } from "zod";

const cellSchema = z.union([z.string(), z.number(), z.null()]);
export type TableCell = z.infer<typeof cellSchema>;

const rowSchema = z.record(z.string(), cellSchema);
export type DataRow = z.infer<typeof rowSchema>;

/** A table of Postgres or of SQLite, in terms that fit both. */
export type StoredTable = {
  columns: string[];
  /** Empty where it has no primary key. */
  key: string[];
  /** For a column that holds the key of another table, that table. */
  links: Record<string, string>;
  /** For each column that needs a value and has no default, the nearest thing to none. */
  blanks: DataRow;
  rows: DataRow[];
};
export type StoredTables = Record<string, StoredTable>;

/** What the owner did to one table. `changed` and `removed` point into `seed`, which is null if the table was made later. */
const changesSchema = z.object({
  key: z.array(z.string()),
  links: z.record(z.string(), z.string()),
  seed: z.array(rowSchema).nullable(),
  added: z.array(rowSchema),
  changed: z.array(z.object({ at: z.number(), set: rowSchema })),
  removed: z.array(z.number()),
});
export type TableChanges = z.infer<typeof changesSchema>;

export const keptTablesSchema = z.record(z.string(), changesSchema);
export type KeptTables = z.infer<typeof keptTablesSchema>;

/** With no `where` it adds a row, and with no `set` it removes one. */
export type RowEdit = { table: string; set?: DataRow; where?: DataRow };

export type TableStore = {
  read: () => Promise<StoredTables>;
  /** Makes each edit that the database takes, with its triggers off, and says which it took. */
  attempt: (edits: RowEdit[]) => Promise<boolean[]>;
};

export function cellsOf(row: DataRow, columns: string[]): DataRow {
  return Object.fromEntries(columns.map((column) => [column, row[column] ?? null]));
}

/** What tells a row from the others. With no key, that is all of it. */
export function identityOf(row: DataRow, key: string[]): string {
  return JSON.stringify(key.length > 0 ? key.map((column) => row[column]) : row);
}

/** Hands out each item once, in order, to whoever asks by its mark. */
export function byMark<Item>(items: Item[], markOf: (item: Item) => string): (mark: string) => Item | undefined {
  const groups = new Map<string, Item[]>();
  for (const item of items.toReversed()) {
    const mark = markOf(item);
    if (!groups.get(mark)?.push(item)) groups.set(mark, [item]);
  }
  return (mark) => groups.get(mark)?.pop();
}
