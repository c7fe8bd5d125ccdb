import type { Service } from "../../../domain/projects/app-spec";
import type { Script } from "./apply-sql";
import { literal } from "./sql-names";

/** Does what the owner did in Supabase's dashboard. */
export function publishingScripts({ publishedByHand = [] }: Service): Script[] {
  if (publishedByHand.length === 0) return [];
  const publishSql = `do $publish$ declare name text; begin
  for name in
    select tablename from pg_tables
    where schemaname = 'public' and array[tablename::text, '*'] && array[${publishedByHand.map(literal)}]
    except select tablename from pg_publication_tables where pubname = 'supabase_realtime' and schemaname = 'public'
  loop execute format('alter publication supabase_realtime add table public.%I', name); end loop;
end $publish$;`;
  return [{ title: "the tables that send live updates", sql: publishSql, trust: "exact" }];
}
