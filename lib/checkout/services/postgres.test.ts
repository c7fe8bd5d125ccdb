import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { symlink } from "node:fs/promises";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { servicesOfWork } from "../spec/services-of-work";
import { manifest, unwrap, useApps } from "./fixtures/apps";
import { bridge, packageFrom } from "./fixtures/clients";
import { factValue } from "./service-facts";
import { startServices } from "./start-services";

const { app, newFolder } = useApps();
const services = [{ kind: "postgres", hosts: [], tables: [], usesNeon: true }];
const withFiles = (files, more) => app({ "package.json": manifest("pg"), ...files }, more);
const notes = { "schema.sql": "create table notes (id serial, body text); insert into notes (body) values ('first')" };
let running;
let ports;

beforeAll(async () => {
  running = unwrap(await startServices({ services, folder: await newFolder(), confined: true }));
  ports = await bridge(running);
});
afterAll(() => running.stop());

const rows = async (sql, from = running) => unwrap(await from.query(sql));

test("puts back what was prepared", async () => {
  const order = await withFiles(notes);
  unwrap(await running.prepare(order));
  expect(await rows("select * from notes")).toEqual([{ id: 1, body: "first" }]);
  expect(unwrap(await running.putBack())).toEqual({ wasChanged: false });

  await rows("drop table notes");
  expect(unwrap(await running.putBack())).toEqual({ wasChanged: true });
  expect(await rows("select id from notes")).toHaveLength(1);
  await rows("insert into notes (body) values ('second')");
  unwrap(await running.prepare(order));
  expect(await rows("select id from notes")).toHaveLength(1);
});

test.each([
  ["our own names", {}],
  ["TLS", { ssl: { rejectUnauthorized: false } }],
  ["the app's own names", { user: "shop", password: "its own", database: "shop_live" }],
])("pg gets in with %s", async (_, options) => {
  unwrap(await running.prepare(await withFiles(notes)));
  const { Client } = await packageFrom("postgres", "pg");
  const client = new Client({ port: ports[0].port, user: "postgres", database: "app", ...options });
  await client.connect();
  expect((await client.query("select body from notes")).rows).toEqual([{ body: "first" }]);
  await client.end();
});

test("Neon's two ways in reach the same database", async () => {
  unwrap(await running.prepare(await withFiles(notes)));
  const { port, hosts } = ports.find(({ name }) => name === "neon");
  expect(hosts).toEqual(["localhost"]);
  const post = async (body) => {
    const headers = { "Neon-Connection-String": factValue("postgres.url") };
    return (
      await fetch(`http://127.0.0.1:${port}/sql`, { method: "POST", headers, body: JSON.stringify(body) })
    ).json();
  };
  expect(await post({ queries: [{ query: "delete from notes" }, { query: "select 1/0" }] })).toMatchObject({
    code: "22012",
  });
  expect(await post({ query: "select id, null from notes where body = $1", params: ["first"] })).toMatchObject({
    rows: [["1", null]],
  });

  // The driver sends its greeting, its password and its first query in one go.
  const message = (type, body) =>
    Buffer.concat([Buffer.from(type), Buffer.from([0, 0, 0, body.length + 4]), Buffer.from(body)]);
  const socket = new (await packageFrom("postgres", "ws"))(`ws://127.0.0.1:${port}/v2`);
  let answer = "";
  socket.on("message", (data) => {
    answer += data;
  });
  await once(socket, "open");
  socket.send(
    Buffer.concat([message("", "\0\x03\0\0user\0postgres\0\0"), message("p", "any\0"), message("Q", "table notes\0")]),
  );
  await vi.waitFor(() => expect(answer).toContain("first"), 10_000);
  socket.close();
});

test("a command runs once for each version, and its failure is named", async () => {
  const run = vi.fn(async () => ({ ending: "exited", exitCode: 0, output: "" }));
  const order = await app({ "package.json": manifest("pg", "drizzle-kit"), "drizzle.config.ts": "" }, { run });
  for (const version of ["a", "b", "a"]) unwrap(await running.prepare({ ...order, version }));
  expect(run).toHaveBeenCalledTimes(2);
  run.mockResolvedValue({ ending: "exited", exitCode: 0, output: "Error: connect ECONNREFUSED" });
  const { problem } = await running.prepare({ ...order, version: "c" });
  expect(problem).toMatchObject({
    cause: expect.stringContaining("drizzle-kit push"),
    details: "Error: connect ECONNREFUSED",
  });
});

test("a Prisma schema with no migrations gets its tables", async () => {
  const schema = `datasource db {\n provider = "postgresql"\n}
    enum Role {\n MEMBER @map("member")\n ADMIN\n}
    model User {
      id    Int     @id @default(autoincrement()) // who
      role  Role    @default(MEMBER)
      about Json    @default("{}")
      posts Post[]
      @@map("users")
    }
    model Post {
      id       String @id @default(cuid()) @db.VarChar(30)
      authorId Int    @map("author_id")
      author   User   @relation(fields: [authorId], references: [id], onDelete: Cascade)
      tags     Tag[]
      @@unique([id, authorId])
    }
    model Tag {\n name String @id\n posts Post[]\n}`;
  unwrap(await running.prepare(await app({ "prisma/schema.prisma": schema })));
  expect(await rows("insert into users default values returning *")).toEqual([{ id: 1, role: "member", about: {} }]);
  await rows(
    `insert into "Post" (id, author_id) values ('p', 1); insert into "Tag" values ('t'); insert into "_PostToTag" values ('p', 't')`,
  );
  expect(await rows('delete from users; table "_PostToTag"')).toEqual([]);
});

describe("a Prisma schema with migrations", () => {
  const first = `CREATE TYPE "Role" AS ENUM ('MEMBER');
    CREATE TABLE "User" ("id" SERIAL PRIMARY KEY, "role" "Role" NOT NULL, "name" TEXT NOT NULL);`;
  const filesWith = (fields, models = "", more = {}) => ({
    "prisma/migrations/1_first/migration.sql": first,
    "prisma/schema.prisma": `datasource db {\n provider = "postgresql"\n}\nenum Role {\n MEMBER\n ADMIN\n}
      model User {\n id Int @id @default(autoincrement())\n role Role\n ${fields}\n}\n${models}`,
    ...more,
  });
  const session =
    "model Session {\n id Int @id\n userId Int\n user User @relation(fields: [userId], references: [id])\n}";
  const [inStep, pushed] = [filesWith("name String"), filesWith("password String?\n sessions Session[]", session)];
  const afterWork = async (before, after) => {
    const order = await app(after);
    unwrap(await running.prepare({ ...order, services: servicesOfWork(await app(before), order) }));
    return Object.keys((await rows(`insert into "User" (role, name) values ('MEMBER', '') returning *`))[0]);
  };

  test("gets what was pushed since, and the owner is told", async () => {
    expect(unwrap(await running.prepare(await app(inStep))).notes).toEqual([]);
    expect(unwrap(await running.prepare(await app(pushed))).notes[0]).toMatch(/from its code: User, Session\./);
    await rows(`insert into "User" (role, password) values ('ADMIN', 'x'); insert into "Session" values (1, 1)`);
    await expect(rows('insert into "Session" values (2, 9)')).rejects.toThrow(/foreign key/);
  });

  test("gets a column that was pushed, though another table's migration has one of that name", async () => {
    const team = {
      "prisma/migrations/2_team/migration.sql":
        'CREATE TABLE "Old" ("id" INT, "logo" TEXT); ALTER TABLE "Old" RENAME TO "Team";',
    };
    const files = filesWith("name String\n logo String?", "model Team {\n id Int @id\n logo String?\n}", team);
    expect(unwrap(await running.prepare(await app(files))).notes[0]).toMatch(/from its code: User\./);
    expect(await rows('select logo from "User"')).toEqual([]);
  });

  test("work must bring its own migration, unless the owner pushes", async () => {
    const [fields, all] = ["password String?\n age Int?", ["id", "role", "name", "password", "age"]];
    const migration = { "prisma/migrations/2_age/migration.sql": 'ALTER TABLE "User" ADD COLUMN "age" INTEGER;' };
    expect(await afterWork(inStep, filesWith(fields))).toEqual(["id", "role", "name"]);
    expect(await afterWork(pushed, filesWith(fields))).toEqual(all);
    expect(await afterWork(pushed, filesWith(fields, "", migration))).toEqual(all);
  });
});

test("an app that leaves its database unused says so", async () => {
  const notesWith = async (store) => {
    const files = { ...notes, "server/storage.ts": `class MemStorage {}\nexport const storage = new ${store}();` };
    return unwrap(await running.prepare(await withFiles(files))).notes;
  };
  expect(await notesWith("MemStorage")).toEqual([
    expect.stringContaining("seems to keep its data in memory, in “server/storage.ts”"),
  ]);
  expect(await notesWith("DatabaseStorage")).toEqual([]);
});

test("a dump applies, with its rows and without its owners", async () => {
  const dump = String.raw`SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public.notes (id int, body text);
ALTER TABLE public.notes OWNER TO shop_owner;
COPY public.notes (id, body) FROM stdin;
1	it's; two\nlines
2	\N
\.
`;
  expect(unwrap(await running.prepare(await withFiles({ "dump.sql": dump }))).notes).toEqual([]);
  expect(await rows("select body from notes")).toEqual([{ body: "it's; two\nlines" }, { body: null }]);
});

test("a link that leads out of the app is not read", async () => {
  const [order, other] = [await withFiles({}), await withFiles(notes)];
  await symlink(other.appFolder, path.join(order.appFolder, "db"));
  const linked = [{ ...services[0], tables: [{ kind: "files", files: ["db/schema.sql"] }] }];
  expect((await running.prepare({ ...order, services: linked })).problem.cause).toContain("leads out of the app");
});

test("after a kill, a new start has the prepared data and does not migrate again", async () => {
  const order = await withFiles({ "schema.sql": "create table made as select random() as mark" });
  const [folder, killing] = [await newFolder(), new AbortController()];
  const first = unwrap(await startServices({ services, folder, confined: true, signal: killing.signal }));
  unwrap(await first.prepare(order));
  const made = await rows("table made", first);
  await rows("delete from made", first);
  killing.abort();
  await first.ended;
  expect((await first.putBack()).problem.cause).toBe("The app's test database stopped.");

  const second = unwrap(await startServices({ services, folder, confined: true }));
  unwrap(await second.prepare(order));
  expect(await rows("table made", second)).toEqual(made);
  if (process.platform === "linux") expect(processesNaming(folder)).not.toEqual([]);
  await second.stop();
  if (process.platform === "linux") await vi.waitFor(() => expect(processesNaming(folder)).toEqual([]));
});

function processesNaming(folder) {
  return readdirSync("/proc").filter((pid) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, "utf8").includes(folder);
    } catch {
      return false;
    }
  });
}
