import { splitSql } from "../../../checkout/services/tables/split-sql";
import { altersTable, plainName, sqlPattern } from "../../../checkout/services/tables/sql-names";
import { bracketed, splitAtCommas } from "./brackets";
import type { DeclaredTable, ShapeChange } from "./shape";

const makesTable = sqlPattern(String.raw`\bcreate (?:unlogged )?table (?:if not exists )?NAME\s*\(`, "g");
const constraint = /^(constraint|primary|foreign|unique|check|exclude|like|index|key)\b(?!\s+(text|varchar|int))/i;
const firstName = sqlPattern("^NAME");

/** From a file of SQL, or from the SQL that stands in code. */
export function tablesInSql(written: string): DeclaredTable[] {
  const text = written.replace(/--[^\n]*/g, "").replace(/`(\w+)`/g, '"$1"');
  return [...text.matchAll(makesTable)].map((match) => {
    const parts = splitAtCommas(bracketed(text, match.index + match[0].length - 1));
    const columns = parts.flatMap((part): [string, string][] => {
      const name = constraint.test(part) ? undefined : firstName.exec(part)?.[1];
      return name ? [[plainName(name), part.slice(name.length).toLowerCase()]] : [];
    });
    return { name: plainName(match[1] ?? ""), columns };
  });
}

const onTables: [RegExp, ShapeChange["how"]][] = [
  [sqlPattern("^drop table (?:if exists )?NAME"), "removes"],
  [sqlPattern("^(?:delete from|truncate(?: table)?) (?:only )?NAME"), "deletes-rows"],
  [sqlPattern("^update NAME set "), "changes-rows"],
  [sqlPattern('^(?:create|alter|drop) policy (?:if exists )?(?:"[^"]+"|\\w+) on NAME'), "changes-access"],
];
const onColumns: [RegExp, ShapeChange["how"]][] = [
  [sqlPattern("^add (?:column )?(?:if not exists )?NAME"), "adds"],
  [sqlPattern("^drop (?:column )?(?:if exists )?NAME"), "removes"],
  [sqlPattern("^rename (?:column )?NAME to NAME"), "renames"],
  [sqlPattern("^(?:alter|modify) (?:column )?NAME"), "changes"],
];
const otherChange = /^(create|alter|drop)\s+(?!(unlogged\s+|temp\w*\s+)?table\b)/i;

export function changesInSql(text: string): ShapeChange[] {
  return splitSql(text.replace(/`(\w+)`/g, '"$1"')).flatMap((statement): ShapeChange[] => {
    for (const [pattern, how] of onTables) {
      const table = pattern.exec(statement)?.[1];
      if (table) return [{ how, table: plainName(table) }];
    }
    const [opening, table] = altersTable.exec(statement) ?? [];
    if (!opening || !table) return otherChange.test(statement) ? [{ how: "other", table: statement }] : [];
    return splitAtCommas(statement.slice(opening.length)).map((action) => changeOf(plainName(table), action));
  });
}

/** Code also reads, adds and deletes rows all day, so only what changes a table counts there. */
export function changesInCode(text: string): ShapeChange[] {
  const statements = [...text.matchAll(/(["'`;])\s*((?:alter|drop)\s+table\s(?:(?!\1)[^;`]){1,500})/gi)];
  return statements.flatMap(([, , statement = ""]) => changesInSql(statement));
}

function changeOf(table: string, action: string): ShapeChange {
  const renamed = sqlPattern("^rename to NAME").exec(action)?.[1];
  if (renamed) return { how: "renames", table, to: plainName(renamed) };
  if (/row\s+level\s+security/i.test(action)) return { how: "changes-access", table };
  if (constraint.test(action.replace(/^\w+\s+/, ""))) return { how: "changes", table };
  for (const [pattern, how] of onColumns) {
    const [, column, to] = pattern.exec(action) ?? [];
    if (column) return { how, table, column: plainName(column), to: to && plainName(to) };
  }
  return { how: "changes", table };
}
