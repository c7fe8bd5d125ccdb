import { expect, onTestFinished, test } from "vitest";
import { manifest, unwrap, useApps } from "../../services/fixtures/apps";
import { bridge, packageFrom } from "../../services/fixtures/clients";
import { factValue } from "../../services/service-facts";
import { startServices } from "../../services/start-services";
import { renamerFor } from "../made-up-ids";
import { carryTables } from "./carry-tables";
import { findChanges } from "./find-changes";
import { postgresTables } from "./postgres-tables";

const { app, newFolder } = useApps();
const [ann, own] = ["ann", "own"].map((name) => ({ name, email: `${name}@example.com`, password: "a-long-password" }));
const history = `
  create table notes (id serial primary key, user_id uuid default auth.uid() references auth.users, body text);
  alter table notes enable row level security;
  create policy own on notes to authenticated using (user_id = auth.uid());
  create function welcome() returns trigger language plpgsql security definer as $$
    begin insert into public.notes (user_id, body) values (new.id, 'Welcome'); return new; end $$;
  create trigger welcome after insert on auth.users for each row execute function welcome();
  insert into storage.buckets (id, name) values ('files', 'files');
  create policy own on storage.objects using ((storage.foldername(name))[1] = auth.uid()::text);`;

test("Supabase's accounts, rows and uploads reach a later version, with their owners", { tags: ["long"] }, async () => {
  const services = [{ kind: "supabase", hosts: [], tables: [] }];
  const running = unwrap(await startServices({ services, folder: await newFolder(), confined: true }));
  onTestFinished(running.stop);
  const address = factValue("supabase.url", await bridge(running));
  const { createClient } = await packageFrom("supabase", "@supabase/supabase-js");
  const options = {
    realtime: { transport: await packageFrom("postgres", "ws") },
    auth: { persistSession: false, autoRefreshToken: false },
  };
  const enter = async (way, { email, password }) => {
    const client = createClient(address, factValue("supabase.anonKey"), options);
    const { data, error } = await client.auth[way]({ email, password });
    expect(error).toBeNull();
    return { notes: client.from("notes"), files: client.storage.from("files"), file: `${data.user.id}/hello.txt` };
  };
  const prepare = async (sql) => {
    const files = { "package.json": manifest("@supabase/supabase-js"), "supabase/migrations/1.sql": sql };
    unwrap(await running.prepare(await app(files, { sample: { accounts: [ann], sql: "" } })));
  };
  const store = postgresTables(running.query);

  await prepare(history);
  const start = await store.read();
  const asAnn = await enter("signInWithPassword", ann);
  expect(findChanges(start, await store.read())).toBeNull();
  for (const { notes, files, file } of [asAnn, await enter("signUp", own)]) {
    await notes.insert({ body: "Mine" }).throwOnError();
    expect((await files.upload(file, new Blob(["hello"]))).error).toBeNull();
  }
  const kept = findChanges(start, await store.read());

  await prepare(`${history} alter table notes add column stars int default 3;`);
  expect((await carryTables(store, kept, renamerFor(""))).notes).toEqual([]);
  for (const account of [ann, own]) {
    const { notes, files, file } = await enter("signInWithPassword", account);
    expect(file === asAnn.file).toBe(false);
    await notes.insert({ body: "Later" }).throwOnError();
    expect((await notes.select("body").order("id")).data.map(({ body }) => body)).toEqual(["Welcome", "Mine", "Later"]);
    expect(await (await files.download(file)).data.text()).toBe("hello");
  }
});
