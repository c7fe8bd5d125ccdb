import { z } from "zod";
import { ok, type Result } from "../../../domain/problem";
import type { Database } from "../../services/steer-database";

export type Query = Database["query"];

const columnSchema = z.object({
  name: z.string(),
  /** Of a domain, the type beneath it. */
  type: z.string(),
  category: z.string(),
  /** As declared, such as `character varying(20)`. */
  declared: z.string(),
  isRequired: z.boolean(),
  hasDefault: z.boolean(),
  labels: z.array(z.string()),
});
const constraintSchema = z.object({
  name: z.string(),
  /** `p` primary key, `u` unique, `f` foreign key, `c` check. */
  kind: z.string(),
  columns: z.array(z.string()),
  definition: z.string(),
  /** Quoted for SQL. */
  target: z.string().nullable(),
  targetColumns: z.array(z.string()),
});
const tableSchema = z.object({
  name: z.string(),
  schema: z.string(),
  /** Quoted for SQL, with its schema. */
  id: z.string(),
  kind: z.enum(["table", "view", "stored-view"]),
  hasRowRules: z.boolean(),
  columns: z.array(columnSchema),
  constraints: z.array(constraintSchema),
});
export type LiveColumn = z.infer<typeof columnSchema>;
export type LiveTable = z.infer<typeof tableSchema>;

const namesSql = (table: string, numbers: string): string => `SELECT attname::text
  from unnest(${numbers}) with ordinality as listed(number, place) join pg_attribute on attrelid = ${table} and attnum = number
  order by place`;

const catalogueSql = `
select c.relname as name, n.nspname as schema, format('%I.%I', n.nspname, c.relname) as id,
  case c.relkind when 'v' then 'view' when 'm' then 'stored-view' else 'table' end as kind,
  c.relrowsecurity as "hasRowRules",
  (select coalesce(json_agg(json_build_object('name', a.attname, 'type', b.typname, 'category', b.typcategory,
      'declared', format_type(a.atttypid, a.atttypmod), 'isRequired', a.attnotnull or t.typnotnull,
      'hasDefault', a.atthasdef or a.attidentity <> '',
      'labels', array(select enumlabel from pg_enum where enumtypid = b.oid order by enumsortorder)) order by a.attnum), '[]')
    from pg_attribute a join pg_type t on t.oid = a.atttypid
    join pg_type b on b.oid = coalesce(nullif(t.typbasetype, 0), t.oid)
    where a.attrelid = c.oid and a.attnum > 0 and not a.attisdropped and a.attgenerated = '') as columns,
  (select coalesce(json_agg(json_build_object('name', k.conname, 'kind', k.contype,
      'columns', array(${namesSql("c.oid", "k.conkey")}), 'definition', pg_get_constraintdef(k.oid),
      'target', (select format('%s.%I', relnamespace::regnamespace, relname) from pg_class where oid = k.confrelid),
      'targetColumns', array(${namesSql("k.confrelid", "k.confkey")}))), '[]')
    from pg_constraint k where k.conrelid = c.oid) as constraints
from pg_class c join pg_namespace n on n.oid = c.relnamespace
where c.relkind in ('r', 'p', 'v', 'm') and not c.relispartition
  and n.nspname <> all($1) and n.nspname !~ '^pg_'
  and c.relname !~* '(^|_)migrations(_lock)?$|^(alembic_version|sequelizemeta|django_(content_type|session))$'
  and not exists (select from pg_depend where objid = c.oid and deptype = 'e')
order by c.oid`;

/** The app's own tables and views. */
export async function readCatalogue(query: Query, isSupabase: boolean): Promise<Result<LiveTable[]>> {
  const others = [
    "information_schema",
    "wheelhouse",
    ...(isSupabase ? ["auth", "storage", "realtime", "extensions"] : []),
  ];
  const rows = await query(catalogueSql, [others]);
  return rows.ok ? ok(z.array(tableSchema).parse(rows.value)) : rows;
}

export function keyOf({ constraints }: LiveTable): string {
  return constraints.find(({ kind }) => kind === "p")?.columns[0] ?? "id";
}

export function literal(value: string | null): string {
  return value === null ? "null" : `'${value.replaceAll("'", "''")}'`;
}
