import type { Service } from "../../../../domain/projects/app-spec";
import type { AppReading } from "../../detect/read-app";
import { mentions, type SchemaSource } from "../../detect/read-sources";
import { filesStep, findSqlFiles } from "../../detect/sql-files";
import { toolSteps } from "../../detect/tool-steps";
import { readClient } from "./read-client";

const postgresPackage =
  /"(pg|pg-promise|postgres|slonik|@neondatabase\/serverless|@vercel\/postgres|@netlify\/neon|@prisma\/adapter-(pg|neon))"\s*:/;
const postgresPythonPackage = /\b(psycopg2?|asyncpg|pg8000)\b/i;
const otherPackage =
  /"(better-sqlite3|sqlite3?|@libsql\/client|mysql2?|mariadb|mongodb|mongoose|mssql|@planetscale\/database)"\s*:|\b(pymongo|motor|mongoengine|pymysql|mysqlclient|mysql-connector|aiosqlite)\b/i;
const otherInCode = /\b(sqlite3?|mysql|mongodb)(\+\w+)?:|\bimport sqlite3\b|["'](node|bun):sqlite|DATABASE_URL\W+file:/;
const postgresInCode = /\bpostgres(ql)?(\+\w+)?:\/\/|backends\.postg|\b(import|from) (psycopg|asyncpg|pg8000)/;
const readsAddress = /\b(env(iron)?\b\W{1,3}(get\W+)?|getenv\W+|config\W+)DATABASE_URL\b/;
/** Prisma, Drizzle, Knex, Sequelize and TypeORM each name their database in one of these ways. */
const namedDialect =
  /\b(?:provider|dialect|client|type)["']?\s*[:=]\s*["'](postgres(?:ql)?|pg|sqlite3?|better-sqlite3|turso|mysql2?|mongodb|sqlserver)["']/g;

export async function detectPostgres(app: AppReading): Promise<Omit<Service, "kind"> | null> {
  const { project, manifests, pythonManifests } = app;
  if (!usesPostgres(manifests, pythonManifests, await app.plumbing())) return null;
  const code = await app.code();
  const byTool = await toolSteps({ ...app, code });
  const tables = byTool.length > 0 ? byTool : filesStep((await findSqlFiles(project)).loose, { isLoose: true });
  const { hosts, ...client } = readClient(manifests, code);
  return { hosts, tables, ...client };
}

function usesPostgres(manifests: SchemaSource[], python: SchemaSource[], code: SchemaSource[]): boolean {
  const settings = code.filter(({ path }) =>
    /\.prisma$|drizzle|knexfile|data-?source|ormconfig|\b(db|database)\b/i.test(path),
  );
  const dialects = settings.flatMap(({ text }) => [...text.matchAll(namedDialect)].map((match) => match[1] ?? ""));
  if (dialects.length > 0) return dialects.some((dialect) => dialect.startsWith("p"));
  if (mentions(manifests, postgresPackage)) return true;
  const hasOther =
    mentions(manifests, otherPackage) || mentions(code, otherInCode) || mentions(code, /backends\.(sqlite|mysql)/);
  // Python apps often list a driver for their host, and never use it.
  if (mentions(python, postgresPythonPackage)) {
    return !hasOther || mentions(code, postgresInCode) || mentions(code, /DATABASE_URL|dj_database_url/);
  }
  const wouldLackDriver = mentions(python, /sqlalchemy|sqlmodel|django/i);
  return !hasOther && !wouldLackDriver && mentions(code, readsAddress);
}
