import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { servicesOfWork } from "../spec/services-of-work";
import { manifest, unwrap, useApps } from "./fixtures/apps";
import { bridge, packageFrom } from "./fixtures/clients";
import { factValue } from "./service-facts";
import { startServices } from "./start-services";

const { app, newFolder } = useApps();
const ann = { name: "Ann", email: "ann@example.com", password: "a-long-password" };
const foreignKey = (role) =>
  `eyJhbGciOiJIUzI1NiJ9.${Buffer.from(JSON.stringify({ role })).toString("base64url")}.c2lnbmVk`;
let running;
let address;
let client;

beforeAll(async () => {
  const services = [{ kind: "supabase", hosts: [], tables: [] }];
  running = unwrap(await startServices({ services, folder: await newFolder(), confined: true }));
  address = factValue("supabase.url", await bridge(running));
  const { createClient } = await packageFrom("supabase", "@supabase/supabase-js");
  const transport = await packageFrom("postgres", "ws");
  client = (key = factValue("supabase.anonKey")) =>
    createClient(address, key, { realtime: { transport }, auth: { persistSession: false, autoRefreshToken: false } });
});
afterAll(() => running.stop());

async function prepare(migrations, files = {}, more = {}) {
  const history = Object.fromEntries(migrations.map((sql, index) => [`supabase/migrations/${index + 1}.sql`, sql]));
  return running.prepare(await app({ "package.json": manifest("@supabase/supabase-js"), ...history, ...files }, more));
}

describe("an app with accounts", () => {
  const history = `
    create table notes (id serial primary key, user_id uuid default auth.uid() references auth.users on delete cascade, body text);
    alter table notes enable row level security;
    create policy own on notes to authenticated using (user_id = auth.uid());
    create table salaries (amount int);
    revoke all on salaries from anon;
    create function welcome() returns trigger language plpgsql security definer as $$
      begin insert into public.notes (user_id, body) values (new.id, new.raw_user_meta_data ->> 'name'); return new; end $$;
    create trigger welcome after insert on auth.users for each row execute function welcome();
    alter publication supabase_realtime add table notes;
    insert into storage.buckets (id, name, public) values ('files', 'files', false), ('open', 'open', true);
    create policy own on storage.objects using ((storage.foldername(name))[1] = auth.uid()::text);`;
  const signedIn = async () => {
    const own = client();
    expect((await own.auth.signInWithPassword(ann)).error).toBeNull();
    return own;
  };
  const bodies = async (who) => (await who.from("notes").select("body").throwOnError()).data.map(({ body }) => body);
  const reset = async (files) => unwrap(await prepare([history], files, { sample: { accounts: [ann], sql: "" } }));

  test("takes more accounts and rows, sets them aside, and still goes back to the start", async () => {
    await reset();
    const bob = { ...ann, name: "Bob", email: "bob@example.com" };
    const count = async () => unwrap(await running.query("select count(*)::int from notes"))[0].count;
    unwrap(await running.addSample({ accounts: [bob], sql: "insert into notes (body) values ('more')" }));
    expect(unwrap(await running.setAside(0))).toBe(true);
    unwrap(await running.putBack());
    expect(await count()).toBe(1);
    unwrap(await running.bringBack(0));
    expect(await count()).toBe(3);
    const usedSince = running.watchUse();
    expect(usedSince()).toEqual([]);
    expect((await client().auth.signInWithPassword(bob)).error).toBeNull();
    expect(usedSince()).toEqual(["supabase"]);
    unwrap(await running.putBack());
    expect(await count()).toBe(1);
  });

  test("moves the database's clock, and a sign-in outlives a turn back", async () => {
    await reset();
    onTestFinished(() => running.setClock(0));
    const table = "create table log (id int, one timestamptz default now(), other date default current_date)";
    unwrap(await running.addSample({ accounts: [], sql: table }));
    const own = await signedIn();
    unwrap(await running.setClock(Date.UTC(2001, 2, 16, 10) - Date.now()));
    const { data } = await own.from("log").insert({ id: 1 }).select("one, other").throwOnError();
    expect(data).toEqual([
      { one: expect.stringMatching(/^2001-03-16T10:00/), other: expect.stringMatching(/^2001-03-16/) },
    ]);
    expect(await bodies(own)).toEqual(["Ann"]);
    unwrap(await running.putBack());
    expect(unwrap(await running.query("select now() = transaction_timestamp() as real"))).toEqual([{ real: true }]);
  });

  test("shows each person only their own rows, and honours what was revoked", async () => {
    await reset();
    const bob = client();
    await bob.auth.signUp({ email: "bob@example.com", password: ann.password, options: { data: { name: "Bob" } } });
    expect([await bodies(await signedIn()), await bodies(bob), await bodies(client())]).toEqual([["Ann"], ["Bob"], []]);
    expect((await bob.auth.getClaims()).data.claims.email).toBe("bob@example.com");
    expect((await client().from("notes").insert({ body: "x" })).error.code).toBe("42501");
    expect((await client().from("salaries").select()).error.code).toBe("42501");
  });

  test("a key is a visitor's, unless it is our service key or one in the app's files", async () => {
    await reset();
    for (const key of [foreignKey("anon"), foreignKey("service_role"), "sb_publishable_a"])
      expect(await bodies(client(key))).toEqual([]);
    expect(await bodies(client(factValue("supabase.serviceKey")))).toEqual(["Ann"]);
    await reset({ "server.js": `createClient(url, "${foreignKey("service_role")}")` });
    expect(await bodies(client(foreignKey("service_role")))).toEqual(["Ann"]);
  });

  test("only the service key manages users", async () => {
    await reset();
    const { admin } = client(factValue("supabase.serviceKey")).auth;
    const cy = { email: "cy@example.com", password: ann.password };
    expect((await (await signedIn()).auth.admin.createUser(cy)).error.status).toBe(403);
    const { id } = (await admin.createUser({ ...cy, user_metadata: { name: "Cy" } })).data.user;
    expect((await admin.createUser(cy)).error.code).toBe("email_exists");
    await admin.updateUserById(id, { password: "another-password" });
    expect((await client().auth.signInWithPassword(cy)).error.code).toBe("invalid_credentials");
    const own = client();
    await own.auth.signInWithPassword({ ...cy, password: "another-password" });
    expect(await bodies(own)).toEqual(["Cy"]);
    await admin.deleteUser(id);
    expect((await admin.listUsers()).data.users.map(({ email }) => email)).toEqual([ann.email]);
  });

  test("stored files obey row rules, and are put back with the data", async () => {
    await reset();
    const own = await signedIn();
    const file = `${(await own.auth.getUser()).data.user.id}/mon été.txt`;
    for (const bucket of ["files", "open"])
      expect((await own.storage.from(bucket).upload(file, new Blob(["hello"]))).error).toBeNull();
    const files = own.storage.from("files");
    expect(await (await files.download(file)).data.text()).toBe("hello");
    expect(await (await fetch((await files.createSignedUrl(file, 60)).data.signedUrl)).text()).toBe("hello");
    expect(await (await fetch(own.storage.from("open").getPublicUrl(file).data.publicUrl)).text()).toBe("hello");
    const [signed] = (await files.createSignedUrls([file], 60)).data;
    expect(await (await fetch(signed.signedUrl)).text()).toBe("hello");
    const [folder] = (await files.list()).data;
    expect((await files.list(folder.name)).data.map(({ name }) => name)).toEqual(["mon été.txt"]);
    expect((await client().storage.from("files").list(folder.name)).data).toEqual([]);
    expect((await client().storage.from("files").download(file)).data).toBeNull();
    expect((await files.upload("other/a.txt", "hello")).error.message).toMatch(/row-level/);

    expect(unwrap(await running.putBack()).wasChanged).toBe(true);
    expect((await (await signedIn()).storage.from("files").download(file)).data).toBeNull();
  });

  test("a page may call it, and learns that functions do not run", async () => {
    const { notes } = await reset({
      "src/a.tsx": 'supabase.channel("a").on("presence"); supabase.functions.invoke("b")',
    });
    expect(notes).toEqual([expect.stringContaining("who is online"), expect.stringContaining("edge functions")]);
    const asked = await fetch(`${address}/auth/v1/token`, {
      method: "OPTIONS",
      headers: { "access-control-request-headers": "apikey" },
    });
    expect(Object.fromEntries(asked.headers)).toMatchObject({
      "access-control-allow-origin": "*",
      "access-control-allow-headers": "apikey",
    });
    expect((await client().functions.invoke("b")).error.context.status).toBe(501);
  });

  async function listen(who, wish = {}) {
    const heard = [];
    const channel = who
      .channel(JSON.stringify(wish))
      .on("postgres_changes", { event: "*", schema: "public", ...wish }, (change) =>
        heard.push([change.eventType, change.new.body, change.old]),
      );
    expect(await new Promise((resolve) => channel.subscribe(resolve))).toBe("SUBSCRIBED");
    onTestFinished(() => who.removeAllChannels());
    return heard;
  }

  test("open pages hear of the changes that they asked for and may read, in published tables", async () => {
    await reset();
    const own = await signedIn();
    const [stranger, filtered, all] = [
      await listen(client()),
      await listen(own, { table: "notes", event: "UPDATE", filter: "id=in.(2,9)" }),
      await listen(own),
    ];
    const long = "x".repeat(20_000);
    await own.from("salaries").insert({ amount: 1 }).throwOnError();
    await own.from("notes").insert({ body: long }).throwOnError();
    await own.from("notes").update({ body: "new" }).gt("id", 0).throwOnError();
    await expect.poll(() => all.length).toBe(3);
    await own.from("notes").delete().eq("id", 2).throwOnError();

    const [first, second, deleted] = [
      ["UPDATE", "new", { id: 1 }],
      ["UPDATE", "new", { id: 2 }],
      ["DELETE", undefined, { id: 2 }],
    ];
    await expect.poll(() => all).toEqual([["INSERT", long, {}], first, second, deleted]);
    await expect.poll(() => [filtered, stranger]).toEqual([[second], [deleted]]);
  });

  const listener = (table) => `supabase.channel("a").on("postgres_changes", { event: "*", table: ${table} }, show)`;
  const posts = "create table posts (id serial primary key, body text); create table tags (id int)";

  test.each([
    ["", listener('"posts"'), []],
    [listener('"tags"'), listener('"posts"'), ["tags"]],
    [listener("name"), "", ["posts", "tags"]],
  ])("the owner's code %j, and not the work's %j, says what was published by hand", async (owners, works, tables) => {
    const files = { "package.json": manifest("@supabase/supabase-js"), "supabase/migrations/1.sql": posts };
    const [before, after] = [
      await app({ ...files, "a.js": owners }),
      await app({ ...files, "a.js": owners, "b.js": works, "supabase/migrations/2.sql": "create table likes ()" }),
    ];
    unwrap(await running.prepare({ ...after, services: servicesOfWork(before, after) }));
    const published = unwrap(await running.query("select tablename from pg_publication_tables order by 1"));
    expect(published.map(({ tablename }) => tablename)).toEqual(tables);
  });

  test("a table that a script has published already is passed over", async () => {
    const publishes = "do $$ begin execute 'alter publication supabase' || '_realtime add table posts'; end $$";
    unwrap(await prepare([posts, publishes], { "a.js": listener("name") }));
    const published = unwrap(await running.query("select tablename from pg_publication_tables order by 1"));
    expect(published.map(({ tablename }) => tablename)).toEqual(["posts", "tags"]);
  });

  test("a table that was published by hand is watched, also after the data was put back", async () => {
    unwrap(await prepare([posts], { "a.js": listener('"posts"') }));
    for (const body of ["first", "second"]) {
      const own = client();
      const heard = await listen(own, { table: "posts" });
      await own.from("posts").insert({ body }).throwOnError();
      await expect.poll(() => heard).toEqual([["INSERT", body, {}]]);
      await own.removeAllChannels();
      expect(unwrap(await running.putBack()).wasChanged).toBe(true);
    }
  });
});

test("JSON, times and errors come and go in the live service's forms", async () => {
  unwrap(
    await prepare([
      `create table kept (value jsonb, at timestamptz default '2030-01-02 03:04:05.5Z');
    create function kind(value jsonb) returns text language sql as 'select jsonb_typeof(value)';
    create function sold_out() returns int language plpgsql as $$ begin raise exception 'Sold out'; end $$;`,
    ]),
  );
  for (const [kind, value] of Object.entries({ object: { a: 1 }, array: [1], string: "a" })) {
    expect((await client().rpc("kind", { value })).data).toBe(kind);
    expect((await client().from("kept").insert({ value }).select()).data).toEqual([
      { value, at: "2030-01-02T03:04:05.5+00:00" },
    ]);
  }
  expect(await client().rpc("sold_out")).toMatchObject({ status: 400, error: { message: "Sold out" } });
});

describe("an untidy history", () => {
  const table =
    "create table notes (id int); alter table notes enable row level security; insert into notes values (1), (2);";

  test("carries on past what is made twice, and takes the later row rule", async () => {
    const { notes } = unwrap(
      await prepare([
        `${table} create type mood as enum ('a'); create policy shown on notes using (true)`,
        "begin; create type mood as enum ('a', 'b'); create policy shown on notes using (id = 2); commit;",
        "select 'b'::mood",
      ]),
    );
    expect(notes).toEqual([expect.stringMatching(/2\.sql repeats/), expect.stringMatching(/row rule in .*2\.sql/)]);
    expect((await client().from("notes").select()).data).toEqual([{ id: 2 }]);
  });

  test("goes without the extensions that we lack, and says so", async () => {
    const { notes } = unwrap(
      await prepare([
        `create extension pg_cron; select cron.schedule('a', '* * * * *', 'select 1');
      create extension if not exists vector with schema extensions;
      create table pages (id uuid default uuid_generate_v4(), meaning extensions.vector(3));
      create index on pages using hnsw (meaning vector_cosine_ops);
      create function tell() returns trigger language plpgsql as $$ begin perform net.http_post(url := 'a'); return new; end $$;
      create trigger tell after insert on pages for each row execute function tell();`,
      ]),
    );
    expect(notes.join()).toMatch(/other sites.*timed jobs.*likeness/);
    expect((await client().from("pages").insert({ meaning: "[1,2,3]" })).error).toBeNull();
  });

  test.each([
    ["create tabel a (id int)", /refused supabase\/migrations\/2\.sql, saying “syntax error/],
    ["alter table ntoes add a int", /2\.sql, saying “relation "ntoes" does not exist/],
    ["create policy own on notes using (owner = auth.uid())", /a row rule in .*2\.sql, saying “column "owner"/],
  ])("names the file and the cause of %s", async (sql, cause) => {
    expect((await prepare([table, sql])).problem.cause).toMatch(cause);
  });

  test("forgives nothing in a new file", async () => {
    const tables = [false, true].map((isNew, index) => ({
      kind: "files",
      files: [`supabase/migrations/${index + 1}.sql`],
      isNew,
    }));
    const result = await prepare([table, table], {}, { services: [{ kind: "supabase", hosts: [], tables }] });
    expect(result.problem.cause).toContain("already exists");
  });

  const types = `export type Database = { public: { Tables: {
    dishes: {
      Row: { id: string; name: string; kind: Database["public"]["Enums"]["kind"]; rank: number; tags: string[] | null }
      Insert: { id?: string; name: string; kind?: Database["public"]["Enums"]["kind"]; rank?: number }
      Relationships: []
    }
    orders: {
      Row: { id: number; dish_id: string; created_at: string }
      Insert: { id?: number; dish_id: string; created_at?: string }
      Relationships: [{ foreignKeyName: "a_fkey"; columns: ["dish_id"]; isOneToOne: false; referencedRelation: "dishes"; referencedColumns: ["id"] }]
    }
  }
  Enums: { kind:
    | "soup"
    | "cake" } } }`;

  test.each([
    [[], 0],
    [
      [
        "alter table meals add column rank int default 7, drop column old; alter table meals rename title to name",
        "alter table meals rename to dishes; alter table orders add foreign key (dish_id) references dishes",
      ],
      7,
    ],
  ])("infers tables from the generated types, under the history %j", async (history, rank) => {
    expect(unwrap(await prepare(history, { "src/types.ts": types })).notes[0]).toMatch(/from its code: \w+, orders/);
    const { data } = await client()
      .from("dishes")
      .insert({ name: "Leek", tags: ["hot"] })
      .select()
      .single()
      .throwOnError();
    await client().from("orders").insert({ dish_id: data.id }).throwOnError();
    const joined = await client().from("orders").select("id, dishes(kind, rank)").throwOnError();
    expect(joined.data).toEqual([{ id: 1, dishes: { kind: "soup", rank } }]);
  });

  test("with gaps, says which row rule it left out, and never leaves out one that narrows", async () => {
    const rule = (kind) =>
      `alter table dishes enable row level security; create policy a on dishes as ${kind} using (is_cook())`;
    const { notes } = unwrap(await prepare([rule("permissive")], { "src/types.ts": types }));
    expect(notes.at(-1)).toMatch(/left out a row rule for “dishes” in .*1\.sql.*is_cook/);
    expect((await prepare([rule("restrictive")], { "src/types.ts": types })).problem.cause).toContain("a row rule");
  });

  test("with no types, infers tables from the calls", async () => {
    const code = `const TABLE = "Guests"; Array.from("abc"); supabase.storage.from("photos").update(a);
      supabase.from(TABLE).insert([{ name, seats: Number(a, b), coming: true, note: "a, b: c" }]);
      supabase.from(TABLE).select("email, hosts(age)").eq("city", city);`;
    expect(unwrap(await prepare([], { "src/a.js": code })).notes[0]).toMatch(/from its code: Guests\./);
    const guest = { name: "Ann", seats: 2, coming: true, note: "", email: "", city: "" };
    const { data } = await client().from("Guests").insert(guest).select().throwOnError();
    expect(data).toEqual([{ ...guest, id: expect.any(String), created_at: expect.any(String) }]);
  });
});
