import { splitSql } from "../tables/split-sql";
import { altersTable, plainName, sqlPattern } from "../tables/sql-names";
import type { SchemaSource } from "./read-sources";

/** What some SQL files make. */
export type SqlHistory = {
  /** Tables and views. */
  tables: Set<string>;
  /** As "table.column". */
  addedColumns: Set<string>;
  /** A table's name before it was renamed, by its name afterwards. */
  formerNames: Map<string, string>;
};

const makesTable = sqlPattern(
  String.raw`\bcreate (?:or replace )?(?:unlogged |materialized )?(?:table|view) (?:if not exists )?NAME`,
  "g",
);
const addsColumn = sqlPattern(String.raw`\badd column (?:if not exists )?NAME`, "g");
const renamesTable = sqlPattern(`${altersTable.source} rename to NAME`);

export function readHistory(files: SchemaSource[]): SqlHistory {
  const history: SqlHistory = { tables: new Set(), addedColumns: new Set(), formerNames: new Map() };
  for (const statement of files.flatMap(({ text }) => splitSql(text))) {
    if (/^(insert|update)\s/i.test(statement)) continue;
    for (const [, name = ""] of statement.matchAll(makesTable)) history.tables.add(plainName(name));
    const table = plainName(altersTable.exec(statement)?.[1] ?? "");
    if (!table) continue;
    for (const [, column = ""] of statement.matchAll(addsColumn))
      history.addedColumns.add(`${table}.${plainName(column)}`);
    const renamed = renamesTable.exec(statement)?.[2];
    if (renamed) history.formerNames.set(plainName(renamed), history.formerNames.get(table) ?? table);
  }
  return history;
}
