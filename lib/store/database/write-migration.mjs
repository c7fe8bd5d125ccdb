// `npm run migration -- NAME` writes the SQL for what prisma/schema.prisma has gained.
// Giving the newest migration's name again rewrites it, which is right only until it is released.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { findDrift } from "./schema-drift.mjs";

const prismaFolder = fileURLToPath(new URL("../../../prisma", import.meta.url));
const name = process.argv[2] ?? "";

if (/^[a-z][a-z0-9-]*$/.test(name)) {
  console.log(await writeMigration(name));
} else {
  console.error("Name the migration in lower case, as in: npm run migration -- add-promises");
  process.exitCode = 2;
}

/** @param {string} name */
async function writeMigration(name) {
  const earlier = readdirSync(path.join(prismaFolder, "migrations"))
    .filter((entry) => /^\d{4}_/.test(entry))
    .sort();
  if (earlier.at(-1)?.slice(5) === name) earlier.pop();

  const applied = earlier.map((each) => read("migrations", each, "migration.sql"));
  const drift = await findDrift(read("schema.prisma"), applied);
  if (drift === null) return "The migrations already match the schema.";

  const buildsAuditLog = /CREATE TABLE "(new_)?AuditRow"/.test(drift);
  const folder = path.join(prismaFolder, "migrations", `${String(earlier.length + 1).padStart(4, "0")}_${name}`);
  const file = path.join(folder, "migration.sql");
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, `${drift.trimEnd()}\n${buildsAuditLog ? `\n${read("audit-triggers.sql")}` : ""}`);
  return `Wrote ${path.relative(process.cwd(), file)}`;
}

/** @param {string[]} parts */
function read(...parts) {
  return readFileSync(path.join(prismaFolder, ...parts), "utf8");
}
