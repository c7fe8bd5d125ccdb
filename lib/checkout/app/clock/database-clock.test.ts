import { expect, test } from "vitest";
import { findDatabaseClock } from "./database-clock";

const table = "CREATE TABLE notes (id INTEGER, body TEXT, made_at DATETIME DEFAULT CURRENT_TIMESTAMP)";
const shows = "\nshow(note.made_at)";

test.each([
  ["db.all(`SELECT * FROM classes WHERE day >= date('now')`)", "compares", "compares"],
  ["db.all(`select * from classes where day >= current_date`)", "compares", "compares"],
  ["UPDATE holds SET open = 1 WHERE ends < CURRENT_TIMESTAMP", "compares", "compares"],
  ["query.filter(Hold.ends < func.now())", "compares", null],
  ["select * from holds where ends < now()", "compares", null],
  ["UPDATE notes SET changed = CURRENT_TIMESTAMP WHERE id = ?", "stamps", "stamps"],
  ["db.run(`INSERT INTO notes VALUES (?, datetime('now'))`, (error) => {})", "stamps", "stamps"],
  [table + shows, "stamps", null],
  [`CREATE TABLE notes (id INTEGER, made_at TEXT NOT NULL DEFAULT (datetime('now')))${shows}`, "stamps", "stamps"],
  [`made_at = Column(DateTime, server_default=func.now())${shows}`, "stamps", null],
  [`${table}\nSELECT body FROM notes ORDER BY made_at`, null, null],
  ["current_date = date.today()\nif due < current_date and late(timezone.now()):", null, null],
  ["const late = due < Date.now(); setLabel('now')", null, null],
  ["createdAt DateTime @default(now())\nshow(note.createdAt)", null, null],
  ['provider = "prisma-client-js"\ncreatedAt DateTime @default(now())\nshow(note.createdAt)', "stamps", "stamps"],
])("%s: %s, and on our Postgres %s", (text, ...expected) => {
  const found = [false, true].map((hasPostgres) => findDatabaseClock([{ file: "app.js", text }], hasPostgres));
  expect(found.map((use) => Object.keys(use).find((kind) => use[kind]) ?? null)).toEqual(expected);
});
