import { describe, expect, test } from "vitest";
import { manifest, useApps } from "./fixtures/apps";
import { factFor, factValue, impliedVariables } from "./service-facts";
import { splitSql } from "./tables/split-sql";

const { app } = useApps();
const prisma = (provider) => `datasource db {\n provider = "${provider}"\n url = env("DATABASE_URL")\n}`;
const readsAddress = "connect(process.env.DATABASE_URL)";

test.each([
  ["postgres", { "server/package.json": manifest("pg") }],
  ["postgres", { "package.json": manifest("@prisma/client"), "prisma/schema.prisma": prisma("postgresql") }],
  ["postgres", { "server.js": readsAddress }],
  ["postgres", { "requirements.txt": "psycopg2-binary", "app.py": 'os.environ.get("DATABASE_URL", "sqlite:///a.db")' }],
  ["supabase", { "package.json": manifest("@supabase/supabase-js", "pg") }],
  ["supabase", { "requirements.txt": "flask\nsupabase==2.0" }],
  ["supabase", { "index.html": '<script src="https://cdn.example.com/npm/@supabase/supabase-js@2"></script>' }],
  [undefined, { "package.json": manifest("react"), "src/main.ts": "render()" }],
  [undefined, { "package.json": manifest("pg"), "prisma/schema.prisma": prisma("sqlite") }],
  [undefined, { "package.json": manifest("mongoose"), "server.js": readsAddress }],
  [undefined, { "package.json": manifest("mysql2"), "server.js": readsAddress }],
  [undefined, { "server.js": readsAddress, ".env.example": 'DATABASE_URL="file:./dev.db"' }],
  [undefined, { "requirements.txt": "django\npsycopg2", "site/settings.py": '"django.db.backends.sqlite3"' }],
])("finds %s in %j", async (kind, files) => {
  expect((await app(files)).services.map((service) => service.kind)).toEqual(kind ? [kind] : []);
});

describe("the way to the tables", () => {
  const pg = { "package.json": manifest("pg", "drizzle-kit") };
  const python = { "requirements.txt": "psycopg2" };
  const table = "create table notes (id int);";
  test.each([
    [{ ...pg, "drizzle.config.ts": "" }, "npx drizzle-kit push --force"],
    [{ ...pg, "drizzle.config.ts": "", "out/meta/_journal.json": "", "out/0000_a.sql": table }, ["out/0000_a.sql"]],
    [{ ...pg, "knexfile.js": "", "migrations/1.js": "" }, "npx knex migrate:latest"],
    [{ ...python, "manage.py": "" }, "python manage.py migrate --noinput --run-syncdb"],
    [
      { ...python, "api/alembic.ini": "", "api/alembic/versions/a.py": "" },
      "cd api && python -m alembic upgrade heads",
    ],
    [
      { ...python, "migrations/alembic.ini": "", "migrations/env.py": "", "migrations/versions/a.py": "" },
      "python -m flask db upgrade",
    ],
    [{ ...pg, "prisma/migrations/1_a/migration.sql": table }, ["prisma/migrations/1_a/migration.sql"]],
    [
      {
        ...pg,
        "scripts/10-seed.sql": "insert into notes values (1)",
        "scripts/2-tables.sql": table,
        "scripts/clear.sql": "drop table notes",
      },
      ["scripts/2-tables.sql", "scripts/10-seed.sql"],
    ],
  ])("of %j", async (files, way) => {
    const [service] = (await app(files)).services;
    expect(service.tables.map((step) => step.command ?? step.files)).toEqual([way]);
  });
});

test("a driver that reads its own variables finds the database", async () => {
  const { services } = await app({ "package.json": manifest("pg"), "server.js": "new Pool()" });
  expect(Object.fromEntries(impliedVariables(services, [{ name: "postgres", port: 6000, hosts: [] }]))).toMatchObject({
    PGPORT: "6000",
    DATABASE_URL: expect.stringContaining("@localhost:6000/"),
  });
  expect(impliedVariables([])).toEqual([]);
});

test("SQLAlchemy finds its driver in the address", async () => {
  const { services } = await app({ "requirements.txt": "sqlalchemy\nasyncpg", "db.py": "create_async_engine(url)" });
  expect(factValue(factFor("DATABASE_URL", services))).toMatch(/^postgresql\+asyncpg:\/\/.*@localhost:5432\//);
});

test.each([
  ["POSTGRES_URL_NON_POOLING", "postgres.url"],
  ["POSTGRES_PRISMA_URL", "postgres.url"],
  ["SQLALCHEMY_DATABASE_URI", "postgres.url"],
  ["SUPABASE_DB_URL", "postgres.url"],
  ["DIRECT_URL", "postgres.url"],
  ["PGHOST", "postgres.host"],
  ["DB_USER", "postgres.user"],
  ["POSTGRES_DB", "postgres.database"],
  ["NEXT_PUBLIC_SUPABASE_URL", "supabase.url"],
  ["VITE_SUPABASE_PUBLISHABLE_KEY", "supabase.anonKey"],
  ["NEXT_PUBLIC_SUPABASE_PUBLISHABLE_DEFAULT_KEY", "supabase.anonKey"],
  ["SUPABASE_SERVICE_ROLE_KEY", "supabase.serviceKey"],
  ["SUPABASE_SECRET_KEY", "supabase.serviceKey"],
  ["VITE_SUPABASE_PROJECT_ID", "supabase.projectId"],
  ["SUPABASE_JWT_SECRET", "supabase.jwtSecret"],
  ["NEXT_PUBLIC_DEV_SUPABASE_REDIRECT_URL", null],
  ["FIREBASE_DATABASE_URL", null],
  ["MONGO_DB_NAME", null],
  ["JWT_SECRET", null],
])("%s wants %s", (name, fact) => {
  expect(factFor(name, [{ kind: "supabase", hosts: [], tables: [] }])).toBe(fact);
  expect(factFor(name, [{ kind: "postgres", hosts: [], tables: [] }])).toBe(fact?.startsWith("postgres") ? fact : null);
  expect(factFor(name, [])).toBeNull();
});

test("a semicolon ends a statement only outside quotes, comments and bodies", () => {
  const statements = [
    String.raw`select 'a;''b', E'c\';', "d;"`,
    "do $x$ begin perform $$;$$; end $x$",
    "create function f() returns int begin atomic select case when true then 1 end; end",
  ];
  expect(splitSql(`\uFEFF\\restrict a\r\n-- it's;\r\n/* a /* b; */ c; */${statements.join(";\r\n")}`)).toEqual(
    statements,
  );
});
