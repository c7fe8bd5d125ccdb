import { expect, test } from "vitest";
import { makeSubject } from "../../fixtures/make-subject";
import { findDatabaseChange } from "./find-changes";
import { databaseFinding } from "./finding";

async function said(before, edits, applied = []) {
  const { change } = await makeSubject(before, edits);
  return databaseFinding(findDatabaseChange(change), applied)[0]?.headline;
}

const days = "supabase/migrations/002_days.sql";
const makesDays =
  "create table public.days (id uuid primary key, day text);\nalter table public.days enable row level security;";

test("a new table is named, with whether it was tried, and that the live database lacks it", async () => {
  expect(await said({}, { [days]: makesDays }, [{ kind: "files", files: [days] }])).toBe(
    "This work changes your database. It adds the table “days”. We tried this on a test database, which holds only sample data. Your live database does not have this change yet.",
  );
  expect(await said({}, { [days]: makesDays }, [{ kind: "files", files: ["other.sql"] }])).toContain("We did not try");
});

const prisma = (field) => `model Guest {\n  id Int @id\n  ${field}\n}`;
const drizzle = (field) => `export const guests = pgTable("guests", { id: serial("id"), ${field} });`;
const model = (field) => `class Guest(db.Model):\n    id = db.Column(db.Integer)\n    ${field}\n`;
const inCode = (field) => `db.exec(\`CREATE TABLE IF NOT EXISTS guests (id INTEGER, ${field})\`);`;

test.each([
  [
    "migrations/2_drop_phone.sql",
    "",
    "alter table guests drop column phone, add age int;",
    "It removes the column “phone” in the table “guests”, with all that is stored there. It adds the column “age”",
  ],
  [
    "migrations/2.sql",
    "",
    "alter table guests rename column name to title;",
    "It renames the column “name” in the table “guests” to “title”.",
  ],
  [
    "migrations/2.sql",
    "",
    "delete from guests; drop table notes;",
    "It removes the table “notes”, with all that is stored there. It deletes rows from the table “guests”.",
  ],
  [
    "migrations/2.sql",
    "",
    'create policy "all may read" on guests using (true);',
    "It changes who may use the table “guests”.",
  ],
  [
    "schema.prisma",
    prisma("age Int"),
    prisma("age String"),
    "It changes what the column “age” in the table “Guest” can hold.",
  ],
  [
    "schema.ts",
    drizzle(""),
    drizzle('paidAt: timestamp("paid_at")'),
    "It adds the column “paid_at” in the table “guests”.",
  ],
  ["models.py", model("age = db.Column(db.Integer)"), model(""), "It removes the column “age” in the table “Guest”"],
  [
    "shop/migrations/0002.py",
    "",
    'migrations.AddField(model_name="guest", name="age", field=models.IntegerField())',
    "It adds the column “age” in the table “guest”.",
  ],
  [
    "versions/a1.py",
    "",
    "def upgrade():\n  op.add_column('guests', sa.Column('age'))\ndef downgrade():\n  op.drop_column('guests', 'age')",
    "database. It adds the column “age” in the table “guests”. We",
  ],
  [
    "server.js",
    inCode("name TEXT"),
    inCode("name TEXT, age INTEGER"),
    "It adds the column “age” in the table “guests”. We did not try",
  ],
  [
    "app.py",
    "",
    'db.execute("ALTER TABLE guests ADD COLUMN age INTEGER")',
    "It adds the column “age” in the table “guests”.",
  ],
])("a change in %s is put in words (%#)", async (file, before, after, words) => {
  expect(await said(before ? { [file]: before } : {}, { [file]: after })).toContain(words);
});

test("a table that moves, sample rows, tests and everyday queries change nothing", async () => {
  const edits = {
    "a.js": null,
    "b.js": `${inCode("name  TEXT")}\ndb.run("DELETE FROM guests WHERE id = ?");`,
    "supabase/seed.sql": "delete from guests;",
    "test/db.test.js": inCode("age INT"),
  };
  expect(await said({ "a.js": inCode("name TEXT") }, edits)).toBeUndefined();
});
