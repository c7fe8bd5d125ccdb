import type { TableStep } from "../../../../domain/projects/app-spec";
import type { SqlHistory } from "../../detect/sql-history";
import { identifier, literal } from "../../tables/sql-names";
import { columnSql, type ForeignKey, type Shape } from "./shape";

/**
 * The tables that the history lacks. They are made before it, since it may alter them. Their foreign keys come after
 * it, since they may point at its tables.
 */
export function inferredSteps(shape: Shape, history: SqlHistory): { before: TableStep[]; after: TableStep[] } {
  const firstName = (table: string): string => history.formerNames.get(table) ?? table;
  const missing = shape.tables.filter(({ name }) => !history.tables.has(name) && !history.tables.has(firstName(name)));
  if (missing.length === 0) return { before: [], after: [] };

  const enums = new Set<string>();
  const tables = missing.map((table) => {
    // A migration that adds a column knows its real type and default.
    const isAdded = (column: string): boolean =>
      [table.name, firstName(table.name)].some((name) => history.addedColumns.has(`${name}.${column}`));
    const columns = table.columns.filter(({ name }) => !isAdded(name));
    for (const { enumName } of columns) if (enumName) enums.add(enumName);
    const lines = columns.map((column) => `  ${columnSql(column, table, shape)}`);
    return `create table public.${identifier(firstName(table.name))} (\n${lines.join(",\n")}\n);`;
  });
  const types = [...enums].map(
    (name) =>
      `create type public.${identifier(name)} as enum (${(shape.enums.get(name) ?? []).map(literal).join(", ")});`,
  );
  const links = missing.flatMap(({ name, links }) =>
    links.filter((link) => shape.tables.some((each) => each.name === link.table)).map((link) => linkSql(name, link)),
  );
  return {
    before: [
      { kind: "inferred", sql: [...types, ...tables].join("\n"), tables: missing.map(({ name }) => firstName(name)) },
    ],
    after: links.length > 0 ? [{ kind: "inferred", sql: links.join("\n"), tables: [] }] : [],
  };
}

/** Supabase joins tables by their foreign keys, and refuses to choose between two that are alike. */
function linkSql(table: string, { name, columns, table: parent, targets, isOneToOne }: ForeignKey): string {
  const [own, other] = [table, parent].map((each) => `public.${identifier(each)}`) as [string, string];
  const [from, to] = [columns, targets].map((names) => names.map(identifier).join(", "));
  const add = `alter table ${own} add constraint ${identifier(name)} foreign key (${from}) references ${other} (${to}) on delete cascade not valid`;
  return `do $link$ begin
  if to_regclass(${literal(own)}) is null or to_regclass(${literal(other)}) is null or exists (
    select from pg_constraint join pg_attribute on attrelid = conrelid and attnum = conkey[1]
    where contype = 'f' and conrelid = to_regclass(${literal(own)}) and attname = ${literal(columns[0] ?? "")}
  ) then return; end if;${isOneToOne ? `\n  alter table ${own} add unique (${from});` : ""}
  begin ${add};
  exception
    when invalid_foreign_key then alter table ${other} add unique (${to}); ${add};
    when datatype_mismatch then null;
  end;
end $link$;`;
}
