import { identifier } from "../../services/tables/sql-names";
import type { RowEdit, TableCell } from "./table";

export type SqlDialect = {
  /** Called for each cell, in the order of the statement. */
  value: (cell: TableCell) => string;
  /** Stands between a column and a value, and takes null for equal to null. */
  equals: string;
  /** Stands before `values`. */
  insertOption: string;
};

/** `table` is quoted already. */
export function editSql(table: string, { set, where }: RowEdit, { value, equals, insertOption }: SqlDialect): string {
  const each = (row: RowEdit["set"], sign: string): string[] =>
    Object.entries(row ?? {}).map(([column, cell]) => `${identifier(column)}${sign} ${value(cell)}`);
  if (!where) {
    const [columns, cells] = [Object.keys(set ?? {}).map(identifier), Object.values(set ?? {}).map(value)];
    return `insert into ${table} (${columns.join()}) ${insertOption} values (${cells.join()})`;
  }
  const start = set ? `update ${table} set ${each(set, " =").join()}` : `delete from ${table}`;
  return `${start} where ${each(where, equals).join(" and ")}`;
}
