-- What a new Supabase project has, beyond the tables for sign-in and storage.
do $$
declare
  name text;
begin
  foreach name in array array['anon', 'authenticated', 'service_role', 'authenticator', 'supabase_admin',
    'supabase_auth_admin', 'supabase_storage_admin', 'supabase_functions_admin', 'supabase_realtime_admin',
    'supabase_read_only_user', 'dashboard_user'] loop
    if to_regrole(name) is null then execute format('create role %I', name); end if;
  end loop;
end $$;
alter role service_role bypassrls;
alter role postgres set search_path = "$user", public, extensions;

create schema extensions;
create extension pgcrypto schema extensions;
create extension "uuid-ossp" schema extensions;
create publication supabase_realtime;

grant usage on schema public, extensions, auth, storage to anon, authenticated, service_role;
grant all on all tables in schema storage to anon, authenticated, service_role;
alter default privileges in schema public grant all on tables to anon, authenticated, service_role;
alter default privileges in schema public grant all on sequences to anon, authenticated, service_role;
alter default privileges in schema public grant all on functions to anon, authenticated, service_role;

alter table auth.users add column if not exists instance_id uuid, add column if not exists is_super_admin boolean;
alter table auth.identities alter column id set default gen_random_uuid();
alter table storage.buckets add column if not exists avif_autodetection boolean default false;

create or replace function auth.email() returns text language sql stable as $$ select auth.jwt() ->> 'email' $$;

create schema realtime;
create table realtime.messages (
  id uuid primary key default gen_random_uuid(), topic text not null, extension text not null, payload jsonb,
  event text, private boolean default false, inserted_at timestamp default now(), updated_at timestamp default now()
);
alter table realtime.messages enable row level security;
create function realtime.topic() returns text language sql stable as $$ select current_setting('realtime.topic', true) $$;

create schema wheelhouse;
create table wheelhouse.files (
  bucket text, key text, bytes bytea, mimetype text, cache_control text, changed_at timestamptz,
  primary key (bucket, key)
);
