import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inPackage } from "../paths";
import { findDrift } from "./schema-drift.mjs";

const schema = readFileSync(inPackage("prisma/schema.prisma"), "utf8");
const migrations = readdirSync(inPackage("prisma/migrations"))
  .filter((name) => /^\d/.test(name))
  .sort()
  .map((name) => readFileSync(inPackage("prisma/migrations", name, "migration.sql"), "utf8"));

test("the migrations build exactly the schema (if not: npm run migration -- NAME)", async () => {
  expect(await findDrift(schema, migrations)).toBeNull();
});

test("a field that no migration adds is drift, and the SQL that is offered mends it", async () => {
  const changed = schema.replace("model Pulse {", "model Pulse {\n  colour String?");
  const drift = await findDrift(changed, migrations);
  expect(drift).toContain('ADD COLUMN "colour"');
  expect(await findDrift(changed, [...migrations, drift])).toBeNull();
});

test("an index that only a migration has is drift", async () => {
  expect(await findDrift(schema, [...migrations, "CREATE INDEX stray ON Pulse (beat);"])).toContain("DROP INDEX");
});
