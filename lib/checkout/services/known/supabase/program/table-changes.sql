-- A notification holds at most 8000 bytes, so the change waits in a table.
create table if not exists wheelhouse.changes (id serial primary key, relation regclass, type text, new jsonb, old jsonb);

create or replace function wheelhouse.tell_change() returns trigger language plpgsql security definer as $$
begin
  insert into wheelhouse.changes (relation, type, new, old) values (tg_relid, tg_op, to_jsonb(new), to_jsonb(old));
  notify table_changed;
  return null;
end $$;

do $$
declare
  name text;
begin
  for name in
    select format('%I.%I', schemaname, tablename) from pg_publication_tables where pubname = 'supabase_realtime'
  loop
    execute format('create or replace trigger wheelhouse_tell_change after insert or update or delete on %s
      for each row execute function wheelhouse.tell_change()', name);
  end loop;
end $$;
