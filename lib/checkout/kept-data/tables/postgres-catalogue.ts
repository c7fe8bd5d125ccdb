import { z } from "zod";
import { identifier, literal } from "../../services/tables/sql-names";

/** Of Supabase's own tables, only accounts and files. A sign-in does not outlast its copy, and nor does its time. */
export const catalogueSql = `
  select case nspname when 'public' then relname::text else nspname || '.' || relname end as name,
    format('%I.%I', nspname, relname) as sql, pg_total_relation_size(t.oid)::float8 as bytes,
    (select coalesce(json_agg(json_build_object(
      'name', attname, 'isWhole', typname in ('int2', 'int4', 'int8'),
      'isKey', exists (select from pg_constraint where conrelid = t.oid and contype = 'p' and attnum = any(conkey)),
      'link', (select min(confrelid)::int8 from pg_constraint where conrelid = t.oid and contype = 'f' and conkey = array[attnum]),
      'sequence', pg_get_serial_sequence(t.oid::regclass::text, attname),
      'blank', case when attnotnull and not atthasdef and attidentity = '' then
        case typcategory when 'S' then '' when 'N' then '0' when 'B' then 'false' when 'A' then '{}' end end
    ) order by attnum), '[]') from pg_attribute join pg_type on pg_type.oid = atttypid
      where attrelid = t.oid and attnum > 0 and not attisdropped and attgenerated = ''
        and not (nspname = 'auth' and attname in ('last_sign_in_at', 'updated_at'))) as columns,
    t.oid::int8::float8 as id
  from pg_class t join pg_namespace n on n.oid = relnamespace
  where relkind in ('r', 'p') and not relispartition and nspname !~ '^(pg_|information_schema$)'
    and (nspname not in ('auth', 'storage', 'realtime', 'wheelhouse') or to_regclass('wheelhouse.files') is null
      or nspname || '.' || relname in ('auth.users', 'auth.identities', 'storage.buckets', 'storage.objects', 'wheelhouse.files'))
  order by 1`;
const columnSchema = z.object({
  name: z.string(),
  isWhole: z.boolean(),
  isKey: z.boolean(),
  link: z.number().nullable(),
  sequence: z.string().nullable(),
  blank: z.string().nullable(),
});
export const catalogueSchema = z.array(
  z.object({ id: z.number(), name: z.string(), sql: z.string(), bytes: z.number(), columns: z.array(columnSchema) }),
);
export type PostgresTable = z.infer<typeof catalogueSchema>[number];

/** One statement, so that all the tables are read at the same moment. It gives a row for each, in order. */
export function rowsSql(tables: PostgresTable[]): string {
  const selects = tables.map(({ sql, columns }, index) => {
    const cells = columns.map(({ name }) => `${identifier(name)}::text`);
    return `select ${index} as at, coalesce(json_agg(array[${cells.join()}]::text[]), '[]') as rows from ${sql}`;
  });
  return `${selects.join(" union all ")} order by at`;
}

/** Tries each edit by itself, and then moves the tables' counters past their rows. It gives a row for each edit, in order. */
export function attemptSql(tables: PostgresTable[], edits: string[]): string {
  const triggers = (state: string): string[] => tables.map(({ sql }) => `alter table ${sql} ${state} trigger user`);
  const counters = tables.flatMap(({ sql, columns }) =>
    columns.flatMap(({ name, sequence }) =>
      sequence
        ? `select setval(${literal(sequence)}, greatest(max(${identifier(name)}), pg_sequence_last_value(${literal(sequence)}), 1)) from ${sql}`
        : [],
    ),
  );
  return [
    `create function pg_temp.attempt(edit text) returns boolean language plpgsql as
      $$ begin execute edit; return true; exception when others then return false; end $$`,
    "set constraints all immediate",
    ...triggers("disable"),
    `create temp table attempted as select at, pg_temp.attempt(edit) as taken
      from unnest(array[${edits.map(literal).join()}]) with ordinality as edits(edit, at)`,
    ...triggers("enable"),
    ...counters,
    "select taken from attempted order by at",
  ].join(";\n");
}
