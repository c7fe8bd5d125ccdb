import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { temporaryFolder } from "../../../../e2e/support/temporary-folder";
import { withDatabaseFile } from "../../../store/database/database-file";
import { unwrap, useApps } from "../../services/fixtures/apps";
import { startServices } from "../../services/start-services";
import { renamerFor } from "../made-up-ids";
import { carryTables } from "./carry-tables";
import { findChanges } from "./find-changes";
import { postgresTables } from "./postgres-tables";
import { withSqlite } from "./sqlite-tables";

const { newFolder } = useApps();
let running;
beforeAll(async () => {
  const services = [{ kind: "postgres", hosts: [], tables: [] }];
  running = unwrap(await startServices({ services, folder: await newFolder(), confined: true }));
});
afterAll(() => running.stop());

/** Each makes an empty database, and gives a way to run SQL in it and a way to use it as a store. */
const databases = {
  async Postgres() {
    const run = async (sql) => unwrap(await running.query(sql.replaceAll("ID", "serial primary key")));
    await run("drop schema public cascade; create schema public");
    return { run, use: (work) => work(postgresTables(running.query)) };
  },
  async SQLite() {
    const file = path.join(temporaryFolder({}), "app.db");
    const run = (sql) =>
      withDatabaseFile(file, async (client) =>
        sql.startsWith("select")
          ? (await client.execute(sql)).rows.map((row) => ({ ...row }))
          : client.executeMultiple(sql.replaceAll("ID", "integer primary key")),
      );
    const use = async (work) => {
      const { value, bytes } = await withSqlite({ "": readFileSync(file) }, work);
      writeFileSync(file, bytes);
      return value;
    };
    return { run, use };
  },
};

describe.each(Object.keys(databases))("in %s", (kind) => {
  /** A copy that starts on `seed`, is given `kept`, and has `entered` done to it. */
  async function copyOf(seed, kept, entered) {
    const { run, use } = await databases[kind]();
    await run(seed);
    const start = await use((store) => store.read());
    const carried = kept && (await use((store) => carryTables(store, kept, renamerFor("new.localhost:2"))));
    if (entered) await run(entered);
    const changes = findChanges(start, await use((store) => store.read()), carried?.left);
    const list = async (sql) => (await run(sql)).map((row) => Object.values(row).join(" "));
    return { list, notes: carried?.notes, kept: JSON.parse(JSON.stringify(changes)) };
  }

  test("the owner's rows join a new seed, whose ids and numbers differ", async () => {
    const [was, is] = [crypto.randomUUID(), crypto.randomUUID()];
    const seed = (olive, classes) => `
      create table people (id text primary key, email text unique);
      create table classes (id ID, name text, places int);
      create table bookings (id ID, class int references classes (id), person text references people (id), photo text);
      create table reviews (id ID, class_id int, words text);
      insert into people values ('${olive}', 'olive@example.test');
      insert into classes (name, places) values ${classes.map((name) => `('${name}', 6)`)};`;
    const first = await copyOf(
      seed(was, ["Yoga", "Spin", "Box"]),
      null,
      `insert into classes (name, places) values ('Ada''s tango', 2);
      update classes set places = 9 where name = 'Yoga'; delete from classes where name = 'Spin';
      insert into bookings (class, person, photo) values (4, '${was}', 'http://try-${"a".repeat(24)}.localhost:1/${was}.png'), (3, '${was}', 'none');
      insert into reviews (class_id, words) values (4, 'Fun');`,
    );
    const next = await copyOf(
      seed(is, ["Judo", "Yoga", "Spin", "Box"]),
      first.kept,
      "insert into classes (name, places) values ('Later', 1)",
    );
    expect(await next.list("select name, places from classes order by id")).toEqual([
      "Judo 6",
      "Yoga 9",
      "Box 6",
      "Ada's tango 2",
      "Later 1",
    ]);
    expect(
      await next.list(
        "select name, email, photo from bookings b join classes c on c.id = class join people p on p.id = person order by b.id",
      ),
    ).toEqual([`Ada's tango olive@example.test http://new.localhost:2/${is}.png`, "Box olive@example.test none"]);
    expect(await next.list("select name from reviews join classes c on c.id = class_id")).toEqual(["Ada's tango"]);
    expect(next.notes).toEqual([]);
  });

  test("what does not fit is named, and comes back in a version that has a place for it", async () => {
    const old = "create table notes (id ID, body text, mood text); create table tags (name text);";
    const first = await copyOf(
      old,
      null,
      "insert into notes (body, mood) values ('Tea', 'calm'), ('', 'odd'); insert into tags values ('a'), ('a');",
    );
    const next = await copyOf(
      "create table notes (id ID, body text check (body <> ''), author text not null, stars int default 3);",
      first.kept,
      "update notes set body = 'Green tea'",
    );
    expect(await next.list("select body, author, stars from notes")).toEqual(["Green tea  3"]);
    expect(next.notes).toEqual([
      "In “notes”, this version has no place for “mood”.",
      "In “notes”, this version also asks for “author”. We put in a blank or a zero.",
      "This version has no place for “tags”, so we left out two entries.",
      "We left out one entry in “notes” that this version would not take.",
    ]);
    const back = await copyOf(old, next.kept);
    expect(await back.list("select body, mood from notes order by id")).toEqual(["Green tea calm", " odd"]);
    expect(await back.list("select name from tags")).toEqual(["a", "a"]);
  });

  test("bytes and large numbers come through whole, and triggers do not run twice", async () => {
    const [bytes, hex, trigger] =
      kind === "SQLite"
        ? ["x'00ff'", "lower(hex(photo))", "begin insert into log values ('added'); end"]
        : ["'\\x00ff'", "encode(photo, 'hex')", "execute function note()"];
    const note =
      "create function note() returns trigger language plpgsql as $$ begin insert into log values ('added'); return null; end $$;";
    const seed = `create table log (line text); create table photos (photo ${kind === "SQLite" ? "blob" : "bytea"}, size bigint);
      ${kind === "SQLite" ? "" : note} create trigger noted after insert on photos for each row ${trigger};`;
    expect((await copyOf(seed)).kept).toBeNull();
    const first = await copyOf(seed, null, `insert into photos values (${bytes}, 9007199254740993)`);
    const next = await copyOf(seed, first.kept, "insert into photos values (null, null)");
    expect(await next.list(`select ${hex} as hex, cast(size as text) as size from photos where size > 0`)).toEqual([
      "00ff 9007199254740993",
    ]);
    expect(await next.list("select line from log")).toEqual(["added", "added"]);
  });
});
